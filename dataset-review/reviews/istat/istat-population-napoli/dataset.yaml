# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.population_napoli
key: [code]
columns:
  code: {from: Codice comune, type: text, description: ISTAT's six-digit code}
  comune: {from: Comune, type: text}
  province: {from: Sigla, type: text, description: The province's two-letter code}
  women: {from: Femmine, type: integer, unit: people}
  men: {from: Maschi, type: integer, unit: people}
  population: {from: Totale, type: integer, unit: people}
