# yaml-language-server: $schema=../../../schemas/dataset.json
# The fields are those of SITUAS report 129. For the whole report, see knowledge-base/topics/territories.md.
table: modelled.sample_comuni_changes
key: []
columns:
  year: {from: ANNO, type: integer}
  event: {from: DESC_COD_VARIAZIONE, type: text}
  code: {from: PRO_COM_T, type: text}
  name: {from: COMUNE, type: text}
  other_code: {from: PRO_COM_T_REL, type: text}
  other_name: {from: COMUNE_REL, type: text}
  effective_on: {from: DATA_INIZIO_AMMINISTRATIVA, type: timestamptz}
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
