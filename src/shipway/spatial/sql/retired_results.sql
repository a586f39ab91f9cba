SELECT tablename FROM pg_tables
WHERE
    schemaname = 'shipway_releases'
    AND tablename ~ '^mapping_result_[0-9]+(_pairs)?$'
    AND tablename NOT IN (SELECT 'mapping_result_' || result.mapping_id FROM shipway.mapping_result AS result)
