SELECT
    rel.release_id,
    rel.load_id,
    rel.digest,
    rel.approved_digest,
    rel.decided_at,
    rel.servable,
    rel.served_digests,
    src.source_sha256,
    src.rows_landed,
    rel.servable AND rel.version_number = max(rel.version_number) FILTER (WHERE rel.servable) OVER (
        PARTITION BY rel.dataset_id
    ) AS served
FROM shipway.release AS rel
LEFT JOIN shipway.load_source AS src ON rel.load_id = src.load_id AND rel.release_id = src.release_id
WHERE rel.dataset_id = ANY({dataset_ids}::uuid[])
