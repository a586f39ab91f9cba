# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.anpr_comuni
key: [id]
columns:
  id: {from: ID, type: integer}
  first_day: {from: DATAISTITUZIONE, type: date}
  last_day: {from: DATACESSAZIONE, type: date, missing: ["9999-12-31"], description: "Inclusive, and NULL while it lasts"}
  code: {from: CODISTAT, type: text, description: ISTAT code of the comune}
  cadastral_code: {from: CODCATASTALE, type: text, missing: [ND]}
  name: {from: DENOMINAZIONE_IT, type: text}
  local_name: {from: ALTRADENOMINAZIONE, type: text}
  province_code: {from: IDPROVINCIAISTAT, type: text}
  sigla: {from: SIGLAPROVINCIA, type: text}
  region_code: {from: IDREGIONE, type: text}
ignore: [DENOMTRASLITTERATA, ALTRADENOMTRASLITTERATA, ID_PROVINCIA, IDPREFETTURA, STATO, FONTE, DATAULTIMOAGG, COD_DENOM]
registry:
  country: ITA
  scheme: istat
  language: it
  periods: {first_day: first_day, last_day: last_day}
  levels:
    - {type: regione, rank: 2, code: region_code}
    - {type: provincia, rank: 3, code: province_code, identifiers: {sigla: sigla}}
    - type: comune
      rank: 4
      code: code
      name: name
      local_name: local_name
      identifiers: {cadastral: cadastral_code}
      permanent: cadastral
