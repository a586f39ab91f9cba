# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.istat_comuni
key: [code]
columns:
  code: {from: Codice Comune formato alfanumerico, type: text, description: ISTAT code of the comune}
  name: {from: Denominazione in italiano, type: text}
  local_name: {from: Denominazione altra lingua, type: text}
  cadastral_code: {from: Codice Catastale del comune, type: text, missing: [N.d., ND]}
  province_code: {from: Codice Provincia (Storico)(1), type: text}
  uts_code: {from: Codice dell'Unità territoriale sovracomunale (valida a fini statistici), type: text}
  province: {from: Denominazione dell'Unità territoriale sovracomunale (valida a fini statistici), type: text}
  sigla: {from: Sigla automobilistica, type: text}
  region_code: {from: Codice Regione, type: text}
  region: {from: Denominazione regione, type: text}
  ripartizione_code: {from: Codice Ripartizione Geografica, type: text}
  ripartizione: {from: Ripartizione geografica, type: text}
ignore:
  - Progressivo del Comune (2)
  - Denominazione (Italiana e straniera)
  - Flag Comune capoluogo di provincia/città metropolitana/libero consorzio
  - Codice Comune formato numerico
  - Codice Comune numerico con 110 province (dal 2010 al 2016)
  - Codice Comune numerico con 107 province (dal 2006 al 2009)
  - Codice Comune numerico con 103 province (dal 1995 al 2005)
  - Popolazione legale 2011 (09/10/2011)
  - NUTS1
  - NUTS2(3)
  - NUTS3
releases:
  "2024-02":
    ignore:
      - Progressivo del Comune (2)
      - Denominazione (Italiana e straniera)
      - Flag Comune capoluogo di provincia/città metropolitana/libero consorzio
      - Codice Comune formato numerico
      - Codice Comune numerico con 110 province (dal 2010 al 2016)
      - Codice Comune numerico con 107 province (dal 2006 al 2009)
      - Codice Comune numerico con 103 province (dal 1995 al 2005)
      - Tipologia di Unità territoriale sovracomunale
      - Codice NUTS1 2021
      - Codice NUTS2 2021 (3)
      - Codice NUTS3 2021
      - Codice NUTS1 2024
      - Codice NUTS2 2024 (3)
      - Codice NUTS3 2024
registry:
  country: ITA
  scheme: istat
  language: it
  complete: true
  at_by_version: {"2024-02": 2024-02-01}
  aliases: aliases.yaml
  levels:
    - {type: ripartizione, label: Ripartizione, rank: 1, code: ripartizione_code, name: ripartizione}
    - {type: regione, label: Regione, rank: 2, code: region_code, name: region}
    - type: provincia
      label: Provincia
      rank: 3
      code: province_code
      name: province
      identifiers: {uts: uts_code, sigla: sigla}
    - type: comune
      label: Comune
      rank: 4
      code: code
      name: name
      local_name: local_name
      identifiers: {cadastral: cadastral_code}
      permanent: cadastral
