# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.sample_comuni
structural:
  primary_key: [code]
  required_not_null: [code, name]
