# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.emissions
read: {sheet: Territorial Emissions, header_row: 17}
missing: [NaN]
unpivot: {names_to: actor_name, values_to: mt_carbon, others: true, drop_missing: true}
columns:
  actor_id: {derived: true}
  year: {from: column 1}
  sector: {value: all}
  fuel: {value: all}
  mt_carbon: {type: numeric}
  gas: {value: co2}
  emissions_kg: {derived: true}
  bunkers_kg: {derived: true}
filters:
  - column: actor_name
    reason: Regional aggregates
    in: [
      KP Annex B, Non KP Annex B, OECD, Non-OECD, EU28, Africa, Asia, Central America, Europe, Middle East,
      North America, Oceania, South America, World]
  - {column: actor_name, equals: Statistical Difference, reason: The gap between the world total and its parts}
territory: {type: country, name: actor_name, into: actor_id, aliases: aliases.yaml}
