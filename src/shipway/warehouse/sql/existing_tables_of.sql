SELECT managed.declaration
FROM shipway.release_table AS landed
INNER JOIN shipway.managed_table AS managed ON landed.table_name = managed.table_name
WHERE landed.release_id = {release_id} AND managed.store <> managed.table_name
ORDER BY managed.created_order
