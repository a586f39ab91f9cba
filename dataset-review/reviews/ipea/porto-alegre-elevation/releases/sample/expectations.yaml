# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.porto_alegre_elevation
structural:
  primary_key: [cell_row, cell_column]
  required_not_null: [cell_row, cell_column]
plausibility:
  drift: {row_count: 0.25}
profile:
  numeric: [cell_row, cell_column, value]
