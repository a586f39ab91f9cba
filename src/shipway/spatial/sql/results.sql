SELECT
    result.*,
    layer.version,
    known.dataset AS roads,
    roads.version AS road_version
FROM shipway.mapping_result AS result
INNER JOIN shipway.release AS layer ON result.release_id = layer.release_id
INNER JOIN shipway.release AS roads ON result.road_release_id = roads.release_id
INNER JOIN shipway.dataset AS known ON roads.dataset_id = known.dataset_id
ORDER BY result.dataset, layer.version_number
