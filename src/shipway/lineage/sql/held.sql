SELECT
    managed.declaration -> 'table' AS declared,
    landed.row_count
FROM shipway.release_table AS landed
INNER JOIN shipway.managed_table AS managed ON landed.table_name = managed.table_name
WHERE landed.release_id = {release_id} AND to_regclass(shipway.quoted(managed.store)) IS NOT NULL
ORDER BY managed.created_order
