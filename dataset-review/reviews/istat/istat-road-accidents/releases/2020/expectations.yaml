# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_road_accidents
structural:
  primary_key: [freq, esito, itter107, tipo_dato, time_period]
  required_not_null: [freq, esito, itter107, tipo_dato, time_period, obs_value]
invariants:
  value_sets:
    freq: [A]
    tipo_dato: [KILLINJ, ROADACC]  # the other kinds are rates, which Gold must not sum
  ranges:
    obs_value: {min: 0}
profile:
  categorical: [itter107, esito]
  numeric: [time_period, obs_value]
