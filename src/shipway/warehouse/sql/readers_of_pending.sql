-- Transactions that have read a table of a release that is about to be served.
SELECT DISTINCT held.virtualtransaction
FROM shipway.release AS rel
INNER JOIN shipway.release_table AS landed ON rel.release_id = landed.release_id
INNER JOIN shipway.managed_table AS managed ON landed.table_name = managed.table_name
INNER JOIN pg_locks AS held ON held.relation = to_regclass(shipway.quoted(managed.store))
WHERE
    rel.dataset_id = ANY({dataset_ids}::uuid[])
    AND rel.approved_digest = rel.digest
    AND NOT rel.servable
    AND held.pid <> pg_backend_pid()
