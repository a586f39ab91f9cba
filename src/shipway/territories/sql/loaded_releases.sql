SELECT
    known.dataset,
    rel.digest,
    rel.servable,
    attempt.plan::text AS plan
FROM shipway.release AS rel
INNER JOIN shipway.dataset AS known ON rel.dataset_id = known.dataset_id
INNER JOIN shipway.load AS attempt ON rel.load_id = attempt.load_id
WHERE
    rel.dataset_id = coalesce({dataset_id}, rel.dataset_id)
    AND strpos(attempt.plan::text, {mention}) > 0
    AND EXISTS (
        SELECT 1 FROM shipway.release_table AS landed
        INNER JOIN shipway.managed_table AS managed ON landed.table_name = managed.table_name
        WHERE landed.release_id = rel.release_id AND to_regclass(shipway.quoted(managed.store)) IS NOT NULL
    )
ORDER BY known.dataset COLLATE "C", rel.version_number
