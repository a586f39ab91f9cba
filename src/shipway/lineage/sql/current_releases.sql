-- Each dataset's served release, or else its newest loaded one.
SELECT DISTINCT ON (known.dataset)
    known.dataset,
    known.dataset_id,
    rel.release_id,
    rel.servable
FROM shipway.release AS rel
INNER JOIN shipway.dataset AS known ON rel.dataset_id = known.dataset_id
WHERE rel.load_id IS NOT NULL
ORDER BY known.dataset ASC, rel.servable DESC, rel.version_number DESC
