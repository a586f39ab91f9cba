INSERT INTO silver.unresolved_rows (release_id, source_row, status, suggestion, record)
SELECT
    src.release_id,
    src.source_row,
    src._status,
    src._suggestion,
    to_jsonb(src.*) - ARRAY['release_id', 'source_row', '_territory_id', '_day', '_status', '_suggestion'] AS record
FROM {rows} AS src
WHERE src._territory_id IS NULL
