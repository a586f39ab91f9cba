triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: de_bright_sky_weather_api
  pipeline_uuid: de_bright_sky_weather
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: de_bright_sky_weather_schedule
  pipeline_uuid: de_bright_sky_weather
  schedule_interval: '@hourly'
  schedule_type: time
  settings:
    skip_if_previous_running: true
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
