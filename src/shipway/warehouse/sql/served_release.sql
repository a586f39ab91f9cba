-- A reader that planned its query before a partition was attached cannot see that partition.
-- The EXISTS gives such a reader the previous approved release, whole, instead of no rows.
SELECT rel.release_id
FROM shipway.release AS rel
INNER JOIN shipway.release_table AS landed ON rel.release_id = landed.release_id
WHERE
    rel.dataset_id = {dataset_id}
    AND rel.servable
    AND landed.table_name = {table_name}
    AND (
        landed.row_count = 0
        OR EXISTS (
            SELECT 1 FROM {store} AS stored
            WHERE stored.release_id = rel.release_id
            OFFSET 0
        )
    )
ORDER BY rel.version_number DESC
LIMIT 1
