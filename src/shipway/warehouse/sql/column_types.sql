SELECT
    attname,
    format_type(atttypid, atttypmod) AS column_type
FROM pg_attribute
WHERE attrelid = to_regclass({table_name}) AND attnum > 0 AND NOT attisdropped
ORDER BY attnum
