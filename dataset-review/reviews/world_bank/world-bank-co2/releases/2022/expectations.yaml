# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.emissions
structural:
  primary_key: [actor_id, year, gas, sector, fuel]
  required_not_null: [actor_id, year, gas, sector, fuel, emissions_kg, bunkers_kg]
invariants:
  value_sets:
    gas: [co2]
    sector: [all]
    fuel: [all]
  ranges:
    year: {min: 1960, max: 2100}
    emissions_kg: {max: 20000000000000}  # 20 Gt, about twice the largest country: catches a wrong unit
  row_rules:
    - {name: a row is national or international, sql: emissions_kg = 0 OR bunkers_kg = 0}
plausibility:
  drift: {row_count: 0.25, sums: {emissions_kg: 0.25}}
profile:
  categorical: [sector, fuel]
  numeric: [year, emissions_kg, bunkers_kg]
