# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.iccu_libraries
structural:
  primary_key: [isil]
  required_not_null: [isil, comune, province]
plausibility:
  drift: {row_count: 0.1}
profile:
  numeric: [latitude, longitude]
