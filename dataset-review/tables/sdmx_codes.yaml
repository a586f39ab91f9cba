# yaml-language-server: $schema=../schemas/table.json
table: modelled.sdmx_codes
description: The codes of SDMX codelists. Each codelist is a dataset.
key: [code]
columns:
  code: {type: text}
  label_it: {type: text, description: Italian label}
  label_en: {type: text, description: English label}
