# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.sample_population
structural:
  primary_key: [code]
  required_not_null: [code, residents]
invariants:
  row_rules: [women <= residents]
