# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.mimit_fuel_stations
structural:
  primary_key: [station_id]
  required_not_null: [station_id, comune, sigla]
plausibility:
  drift: {row_count: 0.1}
profile:
  categorical: [kind]
