# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.emissions
columns:
  actor_id: {from: iso_code}
  actor_name: {from: country}
  year: {}
  sector: {value: all}
  fuel: {value: all}
  mt: {from: co2, type: numeric}
  gas: {value: co2}
  emissions_kg: {derived: true}
  bunkers_kg: {derived: true}
ignore: [
  co2_growth_prct, co2_growth_abs, consumption_co2, trade_co2, trade_co2_share, co2_per_capita,
  consumption_co2_per_capita, share_global_co2, cumulative_co2, share_global_cumulative_co2, co2_per_gdp,
  consumption_co2_per_gdp, co2_per_unit_energy, cement_co2, coal_co2, flaring_co2, gas_co2, oil_co2,
  cement_co2_per_capita, coal_co2_per_capita, flaring_co2_per_capita, gas_co2_per_capita, oil_co2_per_capita,
  total_ghg, ghg_per_capita, methane, methane_per_capita, nitrous_oxide, nitrous_oxide_per_capita,
  primary_energy_consumption, energy_per_capita, energy_per_gdp, population, gdp]
filters:
  - column: actor_name
    reason: Regional aggregates
    in: [
      Africa, Asia, Asia (excl. China & India), EU-27, EU-28, Europe, Europe (excl. EU-27), Europe (excl. EU-28),
      KP Annex B, Non KP Annex B, Non-OECD, North America, North America (excl. USA), OECD, Oceania, South America,
      World]
  - {column: actor_name, equals: Statistical Difference, reason: The gap between the world total and its parts}
  - {column: mt, empty: true, reason: No CO2 figure}
territory: {type: country, code: actor_id, name: actor_name, into: actor_id, aliases: aliases.yaml}
