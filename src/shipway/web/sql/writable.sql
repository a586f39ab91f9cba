SELECT rel.oid::regclass::text AS table_name
FROM pg_class AS rel
INNER JOIN pg_namespace AS nsp ON rel.relnamespace = nsp.oid
WHERE
    nsp.nspname = ANY({schemas})
    AND rel.relkind IN ('r', 'p')
    AND has_table_privilege(rel.oid, 'INSERT, UPDATE, DELETE, TRUNCATE')
LIMIT 1
