# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.istat_population
key: [code]
columns:
  code: {from: codice_comune, type: text, description: ISTAT code of the comune}
  men: {from: maschi, type: integer, unit: people, aggregation: sum, description: Male residents}
  women: {from: femmine, type: integer, unit: people, aggregation: sum, description: Female residents}
  population: {from: totale, type: integer, unit: people, aggregation: sum, description: Resident population}
territory:
  type: comune
  code: code
  at_by_version: {"2023": 2022-12-31}
  tolerance: 0
