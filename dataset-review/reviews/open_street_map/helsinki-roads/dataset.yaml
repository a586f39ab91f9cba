# yaml-language-server: $schema=../../../schemas/dataset.json
read:
  roads: true
table: modelled.ways_base
columns:
  id: {derived: true}
  way_id: {from: "way_id"}
  way_link_index: {from: "way_link_index"}
  from_node_id: {from: "from_node_id"}
  to_node_id: {from: "to_node_id"}
  highway: {from: "highway"}
  length_m: {from: "length_m"}
  geometry: {from: "geometry"}
filters:
  - {column: geometry, empty: true, reason: The file lacks the points of this stretch}
