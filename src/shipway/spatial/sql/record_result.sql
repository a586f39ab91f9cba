INSERT INTO shipway.mapping_result (
    mapping_id, dataset, table_name, release_id, road_release_id, inputs, row_count, segments, covered
)
VALUES (
    {mapping_id}, {dataset}, {table_name}, {release_id}, {road_release_id}, {inputs}, {row_count}, {segments}, {covered}
)
