# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.ways_base
structural:
  primary_key: [way_id, way_link_index]
  required_not_null: [way_id, way_link_index, id, length_m, geometry]
plausibility:
  drift: {row_count: 0.25}
profile:
  numeric: [length_m]
  categorical: [highway]
