# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.sdmx_codes
columns:
  code: {from: dimensionValueID}
  label_it: {from: dimensionValueDescription}
ignore: [id, dimensionName]
codelist: {id: CL_ESITO, code: code, labels: {it: label_it}}
