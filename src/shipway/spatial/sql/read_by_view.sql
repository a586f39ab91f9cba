SELECT DISTINCT space.nspname || '.' || used.relname AS relation_name
FROM pg_rewrite AS rewriting
INNER JOIN pg_depend AS link ON rewriting.oid = link.objid AND link.classid = 'pg_rewrite'::regclass
INNER JOIN pg_class AS used ON link.refobjid = used.oid AND link.refclassid = 'pg_class'::regclass
INNER JOIN pg_namespace AS space ON used.relnamespace = space.oid
WHERE rewriting.ev_class = shipway.quoted({view_name})::regclass AND used.oid <> rewriting.ev_class
ORDER BY relation_name
