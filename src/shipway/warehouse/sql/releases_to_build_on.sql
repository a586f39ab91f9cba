-- For each dataset of a table: its served release, or else its newest loaded one.
SELECT DISTINCT ON (rel.dataset_id)
    rel.release_id,
    known.dataset,
    rel.version,
    managed.store
FROM shipway.release AS rel
INNER JOIN shipway.dataset AS known ON rel.dataset_id = known.dataset_id
INNER JOIN shipway.release_table AS landed ON rel.release_id = landed.release_id
INNER JOIN shipway.managed_table AS managed ON landed.table_name = managed.table_name
WHERE managed.store = {table_name}
ORDER BY rel.dataset_id ASC, rel.servable DESC, rel.version_number DESC
