# yaml-language-server: $schema=../../../schemas/dataset.json
# The fields are those of SITUAS report 61. For the whole report, see knowledge-base/topics/territories.md.
table: modelled.sample_comuni
key: [code]
missing: [ND, N.d.]
columns:
  code: {from: PRO_COM_T, type: text}
  name: {from: COMUNE_IT, type: text}
  cadastral_code: {from: COD_CATASTO, type: text}
  province_code: {from: COD_PROV_STORICO, type: text}
  uts_code: {from: COD_UTS, type: text}
  province: {from: DEN_UTS, type: text}
  sigla: {from: SIGLA_AUTOMOBILISTICA, type: text}
  region_code: {from: COD_REG, type: text}
  region: {from: DEN_REG, type: text}
  ripartizione_code: {from: COD_RIP, type: text}
  ripartizione: {from: DEN_RIP, type: text}
registry:
  country: ITA
  scheme: istat
  language: it
  complete: false  # an excerpt: it ends no territory that it lacks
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
      identifiers: {cadastral: cadastral_code}
      permanent: cadastral
