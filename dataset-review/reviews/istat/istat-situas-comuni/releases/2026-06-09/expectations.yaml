# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_situas_comuni
structural:
  primary_key: [code]
  required_not_null: [code, name, region_code]
  unique: [cadastral_code]
invariants:
  row_rules:
    - {name: a code has six digits, sql: "code ~ '^[0-9]{6}$'"}
    - {name: a region's name became its code, sql: "region_code ~ '^[0-9]{2}$'"}
