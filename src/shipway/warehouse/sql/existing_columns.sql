SELECT
    col.attname AS name,
    coalesce(base.typname, typ.typname) AS type_name,
    col.attnotnull AS required,
    col.atthasdef OR col.attidentity <> '' AS has_default,
    col.attgenerated <> '' OR col.attidentity = 'a' AS generated,
    col_description(col.attrelid, col.attnum) AS description
FROM pg_attribute AS col
INNER JOIN pg_type AS typ ON col.atttypid = typ.oid
LEFT JOIN pg_type AS base ON typ.typbasetype = base.oid
WHERE col.attrelid = to_regclass(shipway.quoted({table_name})) AND col.attnum > 0 AND NOT col.attisdropped
ORDER BY col.attnum
