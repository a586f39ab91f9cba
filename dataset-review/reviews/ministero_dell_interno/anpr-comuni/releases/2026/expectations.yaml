# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.anpr_comuni
structural:
  primary_key: [id]
  required_not_null: [id, first_day, code, name, province_code]
invariants:
  row_rules:
    - {name: a code has six digits, sql: "code ~ '^[0-9]{6}$'"}
profile:
  dates: [first_day, last_day]
