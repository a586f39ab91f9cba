-- Sorted, so that the index grows at its end. The dimensions are built once for a row, not for each of its values.
WITH sorted AS MATERIALIZED (
    SELECT
        src.*,
        {dimensions} AS _dimensions
    FROM {rows} AS src
    WHERE src._territory_id IS NOT NULL
    ORDER BY src._territory_id
)

INSERT INTO silver.territory_attributes (
    release_id, territory_id, source_row, valid_from, type_code, attribute, value, data_type, source, dimensions
)
SELECT
    src.release_id,
    src._territory_id,
    src.source_row,
    src._day,
    {type_code} AS type_code,
    pair.label,
    pair.value,
    pair.data_type,
    {source} AS source,
    src._dimensions
FROM sorted AS src
CROSS JOIN {attributes}
WHERE pair.value IS NOT NULL
