-- A sum of row hashes does not depend on the order of the rows.
SELECT
    count(*) AS row_count,
    sum({row_hash}) AS hash_sum,
    ARRAY[{counts}]::bigint[] AS counts
FROM {rows} AS checked
