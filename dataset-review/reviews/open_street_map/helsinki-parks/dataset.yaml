# yaml-language-server: $schema=../../../schemas/dataset.json
read:
  tags: [leisure=park]
table: modelled.helsinki_parks
key: [osm_type, osm_id]
indexes: [[geometry]]
columns:
  osm_type: {type: text, description: "node, way or relation"}
  osm_id: {type: integer}
  name: {type: text}
  tags: {type: json}
  geometry: {type: geometry}
mapping:
  roads: helsinki-roads
  type: intersection
  values: [name]
