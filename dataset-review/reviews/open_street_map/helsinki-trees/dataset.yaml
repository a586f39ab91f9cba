# yaml-language-server: $schema=../../../schemas/dataset.json
read:
  tags: [natural=tree]
table: modelled.helsinki_trees
key: [osm_type, osm_id]
indexes: [[geometry]]
columns:
  osm_type: {type: text, description: "node, way or relation"}
  osm_id: {type: integer}
  name: {type: text}
  tags: {type: json}
  geometry: {type: geometry}
  leaf_type: {type: text, derived: true}
enrich:
  - derive: {into: leaf_type, sql: "tags ->> 'leaf_type'"}
mapping:
  roads: helsinki-roads
  type: aggregate_within_distance
  distance_m: 50
  measures:
    trees: {function: count}
    nearest_m: {function: min, of: distance_m}
    details: {function: json, of: [osm_id, leaf_type, distance_m]}
