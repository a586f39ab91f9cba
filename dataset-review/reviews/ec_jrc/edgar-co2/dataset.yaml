# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.emissions
unpivot: {names_to: year, values_to: kt, matching: '\d{4}', drop_missing: true}
columns:
  actor_id: {from: ISO_CODE}
  actor_name: {from: ISO_NAME}
  gas: {from: substance, map: {CO2: co2}}
  sector:
    map:
      Buildings: buildings
      Non-combustion: non_combustion
      Other industrial combustion: industrial_combustion
      Power Industry: power
      Transport: transport
  fuel: {value: all}
  kt: {type: numeric}
  emissions_kg: {derived: true}
  bunkers_kg: {derived: true}
filters:
  - {column: actor_id, in: [EU28, WORLD], reason: Regional aggregates}
territory: {type: country, code: actor_id, into: actor_id, aliases: aliases.yaml}
