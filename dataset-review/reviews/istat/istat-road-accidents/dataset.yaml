# yaml-language-server: $schema=../../../schemas/dataset.json
# Drafted by `shipway cube --yearly` from the data structure DCIS_INCIDMORFER_COM.
table: modelled.istat_road_accidents
key: [freq, esito, itter107, tipo_dato, time_period]
columns:
  freq: {from: FREQ, type: text}
  esito: {from: ESITO, type: text}
  itter107: {from: ITTER107, type: text}
  tipo_dato: {from: TIPO_DATO, type: text}
  time_period: {from: TIME_PERIOD, type: integer}
  obs_value: {from: OBS_VALUE, type: numeric, unit: people, aggregation: sum, description: Morti e feriti}
  break: {from: BREAK, type: text}
  conf_status: {from: CONF_STATUS, type: text}
  obs_pre_break: {from: OBS_PRE_BREAK, type: text}
  obs_status: {from: OBS_STATUS, type: text}
  base_per: {from: BASE_PER, type: text}
  unit_meas: {from: UNIT_MEAS, type: text}
  unit_mult: {from: UNIT_MULT, type: text}
  metadata_en: {from: METADATA_EN, type: text}
  metadata_it: {from: METADATA_IT, type: text}
ignore: [DATAFLOW]
dimensions: {freq: CL_FREQ, esito: CL_ESITO, tipo_dato: CL_TIPO_DATO22}
territory: {type: comune, code: itter107, at_column: time_period, tolerance: 0, min_coverage: 0}
