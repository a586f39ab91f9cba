SELECT
    count(*) FILTER (WHERE earlier.row_id IS NULL) AS added,
    count(*) FILTER (WHERE later.row_id IS NULL) AS removed,
    count(*) FILTER (WHERE earlier.row_id IS NOT NULL AND later.row_id IS NOT NULL) AS matched,
    count(*) FILTER (WHERE earlier.row_id IS NOT NULL AND later.row_id IS NOT NULL AND ({any_differs})) AS changed,
    ARRAY[{column_counts}]::bigint[] AS column_counts
FROM {pairs}
