triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: br_ipea_porto_alegre_elevation_api
  pipeline_uuid: br_ipea_porto_alegre_elevation
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
