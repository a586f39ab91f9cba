INSERT INTO shipway.mapping (dataset, roads, table_name, declaration)
VALUES ({dataset}, {roads}, {table_name}, {declaration})
ON CONFLICT (dataset) DO UPDATE
    SET roads = excluded.roads, table_name = excluded.table_name, declaration = excluded.declaration
