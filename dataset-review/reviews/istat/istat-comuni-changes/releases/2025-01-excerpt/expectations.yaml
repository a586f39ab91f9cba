# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_comuni_changes
structural:
  required_not_null: [year, event, code, other_code]
invariants:
  row_rules:
    - {name: a code has six digits, sql: "code ~ '^[0-9]{6}$'"}
profile:
  categorical: [event]
  dates: [effective_on]
