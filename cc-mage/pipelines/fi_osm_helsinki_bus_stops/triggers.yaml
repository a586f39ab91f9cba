triggers:
- description: null
  envs: []
  last_enabled_at: 2020-01-01 00:00:00+00:00
  name: fi_osm_helsinki_bus_stops_api
  pipeline_uuid: fi_osm_helsinki_bus_stops
  schedule_interval: null
  schedule_type: api
  settings: {}
  sla: null
  start_time: 2020-01-01 00:00:00+00:00
  status: active
  token: null
  variables: {}
