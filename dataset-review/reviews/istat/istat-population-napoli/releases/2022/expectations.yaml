# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.population_napoli
structural:
  primary_key: [code]
  required_not_null: [code, comune, population]
invariants:
  value_sets:
    province: [NA]
  row_rules:
    - {name: Women and men add up to the total, sql: women + men = population}
snapshot:
  row_count: {equals: 92}
plausibility:
  drift: {sums: {population: 0.02}}
profile:
  numeric: [population]
