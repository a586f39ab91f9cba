SELECT result.mapping_id
FROM shipway.mapping_result AS result
INNER JOIN shipway.release AS layer ON result.release_id = layer.release_id
INNER JOIN shipway.release AS roads ON result.road_release_id = roads.release_id
WHERE result.table_name = {table_name} AND result.served AND layer.servable AND roads.servable
