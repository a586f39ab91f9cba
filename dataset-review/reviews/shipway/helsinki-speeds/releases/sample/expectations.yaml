# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.helsinki_speeds
structural:
  primary_key: [way_id, local_time]
  required_not_null: [way_id, local_time]
plausibility:
  drift: {row_count: 0.25}
profile:
  numeric: [way_id, speed_kmh]
  dates: [local_time]
