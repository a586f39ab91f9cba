UPDATE shipway.load_source AS later
SET
    tidy_key = prior.tidy_key,
    tidy_sha256 = prior.tidy_sha256,
    rows_read = prior.rows_read,
    scale = prior.scale,
    dropped = prior.dropped,
    nulls = prior.nulls
FROM shipway.load_source AS prior
WHERE later.load_id = {load_id} AND prior.load_id = {earlier} AND later.release_id = prior.release_id
