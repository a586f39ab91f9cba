SELECT
    con.conname AS name,
    con.contype AS kind,
    array(
        SELECT col.attname::text FROM pg_attribute AS col
        WHERE col.attrelid = con.conrelid AND col.attnum = ANY(con.conkey)
        ORDER BY array_position(con.conkey, col.attnum)
    ) AS names,
    pg_get_expr(con.conbin, con.conrelid) AS rule,
    space.nspname || '.' || parent.relname || '.' || parent_col.attname AS refers_to
FROM pg_constraint AS con
LEFT JOIN pg_class AS parent ON con.confrelid = parent.oid
LEFT JOIN pg_namespace AS space ON parent.relnamespace = space.oid
LEFT JOIN pg_attribute AS parent_col ON con.confrelid = parent_col.attrelid AND con.confkey[1] = parent_col.attnum
WHERE con.conrelid = to_regclass(shipway.quoted({table_name})) AND con.contype IN ('p', 'u', 'f', 'c')
ORDER BY con.conname
