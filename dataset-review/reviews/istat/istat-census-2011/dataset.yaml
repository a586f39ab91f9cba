# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.istat_census_2011
key: [code]
columns:
  code: {from: PRO_COM_T, type: text, description: ISTAT code of the comune at the census}
  name: {from: COMUNE, type: text}
  population: {from: POP_2011, type: integer, unit: people, aggregation: sum, description: Popolazione (population)}
  area_km2: {from: SUPERFICIE (in KMQ), type: numeric, unit: km2, aggregation: sum, description: Superficie (area)}
  density: {derived: true, type: double, unit: people/km2, aggregation: mean_area, description: Densità (density)}
ignore: [COD_RIP, DEN_RIP, COD_NUTS2_2010, COD_NUTS3_2010, COD_REG, COD_PROV, PRO_COM, PRO_COM_103, PRO_COM_107,
  CODICE_CATASTALE, COD_SLL_2011, DEN_SLL_2011, CC_SLL_2011, POP_2001, SEZ2011, INDIRIZZO MUNICIPIO, X_ED50_32N,
  Y_ED50_32N, X_WGS84_32N, Y_WGS84_32N, ALTITUDINE _MINIMA, ALTITUDINE_MASSIMA]
territory: {type: comune, code: code, name: name, at: 2011-10-09, area: area_km2, tolerance: 0}
