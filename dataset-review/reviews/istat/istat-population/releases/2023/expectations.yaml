# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_population
structural:
  primary_key: [code]
  required_not_null: [code, men, women, population]
invariants:
  row_rules: [men + women = population]
plausibility:
  drift: {row_count: 0.02, sums: {population: 0.02}}
profile:
  numeric: [population]
