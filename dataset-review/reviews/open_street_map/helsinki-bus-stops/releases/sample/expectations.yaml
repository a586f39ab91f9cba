# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.helsinki_bus_stops
structural:
  primary_key: [osm_type, osm_id]
  required_not_null: [osm_type, osm_id]
plausibility:
  drift: {row_count: 0.25}
