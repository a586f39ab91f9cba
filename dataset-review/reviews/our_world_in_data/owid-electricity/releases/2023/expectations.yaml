# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.electricity_mix
partition_by: year
structural:
  primary_key: [iso_code]
  required_not_null: [iso_code, country, year, carbon_intensity]
invariants:
  ranges:
    carbon_intensity: {min: 0, max: 1400}
  row_rules:
    - {name: No source generates less than nothing, sql: "least(fossil_twh, nuclear_twh, renewables_twh) >= 0"}
plausibility:
  drift: {row_count: 0.25, sums: {fossil_twh: 0.2}}
profile:
  numeric: [carbon_intensity, fossil_twh, nuclear_twh, renewables_twh]
