triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: it_sample_comuni_api
  pipeline_uuid: it_sample_comuni
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
