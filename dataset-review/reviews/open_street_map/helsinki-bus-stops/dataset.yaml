# yaml-language-server: $schema=../../../schemas/dataset.json
read:
  tags: [highway=bus_stop]
table: modelled.helsinki_bus_stops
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
  type: knn
  distance_m: 400
  values: [name]
