triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: ghgi_cdiac_fossil_co2_api
  pipeline_uuid: ghgi_cdiac_fossil_co2
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
