SELECT src.digest
FROM shipway.release AS rel
INNER JOIN shipway.load_source AS src ON rel.load_id = src.load_id AND rel.release_id = src.release_id
WHERE rel.release_id = {release_id}
