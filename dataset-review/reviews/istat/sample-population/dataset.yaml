# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.sample_population
key: [code]
columns:
  code: {type: text, description: ISTAT code of the comune}
  residents: {type: integer, unit: people, aggregation: sum, description: Resident population}
  women: {type: integer, unit: people, aggregation: sum, description: Female residents}
  percent_women: {type: numeric, unit: "%", aggregation: mean by residents, description: Share of women}
territory: {type: comune, code: code, at: 2022-01-01, min_coverage: 0}
