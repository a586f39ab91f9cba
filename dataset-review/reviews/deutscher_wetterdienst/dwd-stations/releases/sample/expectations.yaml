# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.dwd_stations
structural:
  primary_key: [station_id]
  required_not_null: [station_id, geometry]
invariants:
  ranges:
    latitude: {min: 47, max: 56}
    longitude: {min: 5, max: 16}
plausibility:
  drift: {row_count: 0.25}
profile:
  categorical: [state]
  numeric: [height_m]
