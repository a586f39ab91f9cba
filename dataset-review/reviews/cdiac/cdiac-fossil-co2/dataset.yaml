# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.emissions
missing: ["."]
unpivot:
  names_to: fuel
  values_to: kt_carbon
  columns:
    Solid Fuel: solid
    Liquid Fuel: liquid
    Gas Fuel: gas
    Cement: cement
    Gas Flaring: flaring
    Total: unallocated  # the transformer subtracts the five parts above
    Bunker fuels (Not in Total): bunkers
  drop_missing: true
columns:
  actor_id: {derived: true}
  actor_name: {from: Country}
  year: {from: Year}
  sector: {value: all}
  kt_carbon: {type: integer}
  gas: {value: co2}
  emissions_kg: {derived: true}
  bunkers_kg: {derived: true}
ignore: [Per Capita]
territory: {type: country, name: actor_name, into: actor_id, aliases: aliases.yaml}
