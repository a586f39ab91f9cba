-- Each dataset's first row is the release to build on: its served one, or else its newest.
SELECT
    known.dataset,
    rel.release_id,
    rel.version,
    rel.servable,
    landed.row_count,
    src.digest
FROM shipway.release AS rel
INNER JOIN shipway.dataset AS known ON rel.dataset_id = known.dataset_id
INNER JOIN shipway.release_table AS landed ON rel.release_id = landed.release_id
INNER JOIN shipway.load_source AS src ON rel.load_id = src.load_id AND rel.release_id = src.release_id
WHERE landed.table_name = {table_name}
ORDER BY known.dataset ASC, rel.servable DESC, rel.version_number DESC
