# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.istat_comuni_changes
key: []
columns:
  year: {from: Anno, type: integer}
  event: {from: Tipo variazione, type: text, description: Kind of change}
  code: {from: Codice Comune formato alfanumerico, type: text}
  name: {from: Denominazione Comune, type: text}
  other_code: {from: Codice del Comune associato alla variazione o nuovo codice Istat del Comune, type: text}
  other_name: {from: Denominazione Comune associata alla variazione o nuova denominazione, type: text}
  act: {from: Provvedimento e Documento, type: text}
  content: {from: Contenuto del provvedimento, type: text}
  effective_on: {from: Data decorrenza validità amministrativa, type: date}
ignore:
  - Codice Regione
  - Codice Unità territoriale sovracomunale
  - Codice Regione associato alla variazione
  - Codice Unità territoriale sovracomunale associato alla variazione
  - Flag_note
releases:
  "2019-06":
    read: {sheet: "Variazioni "}
    columns:
      code: {from: Codice Istat del Comune}
      other_code: {from: Codice Istat del Comune associato alla variazione o nuovo codice Istat del Comune}
    ignore: [Codice Regione]
registry:
  country: ITA
  scheme: istat
  language: it
  levels:
    - {type: provincia, rank: 3, code_prefix: 3}
    - {type: comune, rank: 4, code: code, name: name}
  changes:
    event: event
    other_code: other_code
    other_name: other_name
    date: effective_on
    year: year
    kinds:
      CS: created
      ES: suppressed
      CD: renamed
      AP: recoded
      RN: recoded
      CDAP: recoded
      RNAPUTS: recoded
      AQ: gained
      AQES: gained
      CE: ceded
      CECS: ceded
