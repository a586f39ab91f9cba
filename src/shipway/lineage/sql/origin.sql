SELECT
    src.dataset,
    src.version,
    rel.servable AS approved,
    attempt.plan ->> 'bucket' AS bucket,
    src.source_key,
    src.source_sha256,
    src.load_id,
    attempt.pipeline,
    attempt.finished_at
FROM shipway.release AS rel
LEFT JOIN shipway.carried_row AS carried ON rel.load_id = carried.load_id AND carried.row_id = {row_id}
INNER JOIN shipway.load AS attempt ON attempt.load_id = coalesce(carried.origin_load_id, rel.load_id)
INNER JOIN shipway.load_source AS src ON attempt.load_id = src.load_id AND rel.release_id = src.release_id
WHERE rel.release_id = {release_id}
