SELECT nsp.nspname || '.' || rel.relname AS table_name
FROM pg_class AS rel
INNER JOIN pg_namespace AS nsp ON rel.relnamespace = nsp.oid
WHERE
    nsp.nspname = ANY({schemas})
    AND rel.relkind IN ('r', 'p', 'v')
    AND strpos(rel.relname, '.') = 0
    AND pg_has_role(rel.relowner, 'USAGE')
    AND NOT has_table_privilege({reader}, rel.oid, 'SELECT')
