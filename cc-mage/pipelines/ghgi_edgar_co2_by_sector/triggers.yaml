triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: ghgi_edgar_co2_by_sector_api
  pipeline_uuid: ghgi_edgar_co2_by_sector
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
