# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.istat_census_2011
structural:
  primary_key: [code]
  required_not_null: [code, population, area_km2, density]
invariants:
  ranges:
    population: {min: 1}
    area_km2: {min: 0.1}
snapshot:
  row_count: 8092
profile:
  numeric: [population, area_km2, density]
