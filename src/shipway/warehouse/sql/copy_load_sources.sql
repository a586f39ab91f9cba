UPDATE shipway.load_source AS later
SET
    tidy_key = former.tidy_key,
    tidy_sha256 = former.tidy_sha256,
    reader_notes = former.reader_notes,
    rows_read = former.rows_read,
    scale = former.scale,
    dropped = former.dropped,
    nulls = former.nulls
FROM shipway.load_source AS former
WHERE later.load_id = {load_id} AND former.load_id = {earlier} AND later.release_id = former.release_id
