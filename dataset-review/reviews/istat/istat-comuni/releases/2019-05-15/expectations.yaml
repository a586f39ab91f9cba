# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_comuni
structural:
  primary_key: [code]
  required_not_null: [code, name, province_code, region_code, sigla]
  unique: [cadastral_code]
invariants:
  row_rules:
    - {name: a code has six digits, sql: "code ~ '^[0-9]{6}$'"}
plausibility:
  drift: {row_count: 0.02}
profile:
  categorical: [region]
