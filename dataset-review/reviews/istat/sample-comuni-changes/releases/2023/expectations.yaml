# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.sample_comuni_changes
structural:
  required_not_null: [event, code]
