# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.porto_alegre_elevation
key: [cell_row, cell_column]
columns:
  cell_row: {type: integer}
  cell_column: {type: integer}
  value: {type: double, unit: m, description: "Elevation. The file has 8 bits, so nothing is above 255"}
  geometry: {type: geometry, description: The cell}
mapping:
  roads: porto-alegre-roads
  type: raster_profile
