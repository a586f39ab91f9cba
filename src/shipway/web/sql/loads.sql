SELECT
    load_id,
    version,
    outcome,
    error,
    rows_read,
    rows_landed,
    source_sha256,
    pipeline,
    started_at,
    finished_at
FROM shipway.load_ledger
WHERE release_id = ANY({release_ids}::uuid[])
ORDER BY started_at DESC
LIMIT {most}
