# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.sdmx_codes
columns:
  code: {from: id}
  label_it: {from: Name.it}
  label_en: {from: Name.en}
ignore: [urn]
codelist: {id: CL_FREQ, code: code, labels: {it: label_it, en: label_en}}
