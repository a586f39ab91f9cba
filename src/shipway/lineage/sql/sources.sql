-- Every source of the load that last published a release.
SELECT
    src.release_id,
    src.dataset,
    src.source_key,
    src.source_sha256,
    src.tidy_key AS tidy_url,
    attempt.pipeline,
    attempt.plan ->> 'bucket' AS bucket,
    registered.source_url
FROM shipway.release AS rel
INNER JOIN shipway.load AS attempt ON rel.load_id = attempt.load_id
INNER JOIN shipway.load_source AS src ON attempt.load_id = src.load_id
LEFT JOIN modelled.dataset_release AS registered ON src.release_id = registered.release_id
WHERE rel.release_id = {release_id} AND (src.release_id = rel.release_id OR src.tidy_key IS NOT NULL)
ORDER BY src.release_id <> rel.release_id, src.dataset
