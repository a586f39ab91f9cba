-- Approved and loaded, and not yet served.
SELECT
    rel.release_id,
    rel.load_id,
    src.dataset,
    src.digest
FROM shipway.release AS rel
INNER JOIN shipway.load_source AS src ON rel.load_id = src.load_id AND rel.release_id = src.release_id
WHERE rel.dataset_id = ANY({dataset_ids}::uuid[]) AND rel.approved_digest = rel.digest AND NOT rel.servable
