SELECT
    coalesce((
        SELECT rel.release_id FROM shipway.release AS rel
        WHERE rel.dataset_id = known.dataset_id AND rel.servable
        ORDER BY rel.version_number DESC
        LIMIT 1
    ), known.inherited_latest) AS release_id
FROM shipway.dataset AS known
WHERE known.dataset_id = {dataset_id}
