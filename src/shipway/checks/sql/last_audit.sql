SELECT src.*
FROM shipway.load_source AS src
INNER JOIN shipway.load AS attempt ON src.load_id = attempt.load_id
WHERE src.release_id = {release_id} AND src.checks IS NOT NULL
ORDER BY attempt.started_at DESC
LIMIT 1
