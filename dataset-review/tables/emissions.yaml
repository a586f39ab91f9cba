# yaml-language-server: $schema=../schemas/table.json
table: modelled.emissions
description: >-
  Yearly emissions. The rows of one release never overlap, so they can be summed. Releases and datasets do overlap:
  choose one.
key: [actor_id, year, gas, sector, fuel]
indexes: [[actor_id, year]]
columns:
  actor_id:
    type: text
    description: The country's ISO 3166-1 alpha-3 code, or the id of a city or of a historical or combined entity
  actor_name: {type: text, description: The publisher's own name for the actor}
  year: {type: integer, description: Calendar year}
  gas: {type: text, description: "The gas, such as co2"}
  sector: {type: text, description: "The sector, or `all` where the source has none"}
  fuel: {type: text, description: "The fuel or process, or `all` where the source has none"}
  emissions_kg: {type: numeric, unit: kg, description: "Mass of the gas emitted, without international transport"}
  bunkers_kg: {type: numeric, unit: kg, description: Mass of the gas from international aviation and shipping}
