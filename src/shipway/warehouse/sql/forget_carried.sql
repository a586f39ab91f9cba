DELETE FROM shipway.carried_row
WHERE load_id IN (
    SELECT attempt.load_id
    FROM shipway.load AS attempt
    INNER JOIN shipway.load_source AS src ON attempt.load_id = src.load_id
    WHERE
        src.release_id = {release_id}
        AND attempt.outcome <> 'running'
        AND NOT EXISTS (
            SELECT 1 FROM shipway.release AS rel
            WHERE rel.load_id = attempt.load_id
        )
)
