-- The table was dropped by hand, so its releases are no longer loaded.
WITH gone AS (
    DELETE FROM shipway.release_table
    WHERE table_name = {table_name}
    RETURNING release_id
)

UPDATE shipway.release
SET load_id = NULL, digest = NULL
WHERE release_id IN (SELECT gone.release_id FROM gone)
