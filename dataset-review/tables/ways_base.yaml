# yaml-language-server: $schema=../schemas/table.json
table: modelled.ways_base
description: Road segments. Ways are cut at their ends, shared nodes and barriers.
key: [way_id, way_link_index]
indexes: [[id], [geometry]]
columns:
  id: {type: uuid, description: "The segment, as mappings refer to it. Each release has its own"}
  way_id: {type: integer, description: "The OpenStreetMap way, or the line of another layer"}
  way_link_index: {type: integer, description: "The segment's place in its way, from 0"}
  from_node_id: {type: integer, description: The OpenStreetMap node at its start}
  to_node_id: {type: integer, description: The OpenStreetMap node at its end}
  highway: {type: text, description: The kind of road}
  length_m: {type: double, unit: m, description: Geodesic length}
  geometry: {type: geometry, description: "A line in EPSG:4326"}
