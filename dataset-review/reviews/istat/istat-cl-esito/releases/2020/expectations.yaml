# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.sdmx_codes
structural:
  primary_key: [code]
  required_not_null: [code, label_it]
