INSERT INTO silver.attribute_layouts (release_id, type_code, source, attributes, data_types)
VALUES ({release_id}, {type_code}, {source}, {labels}::text[], {types}::text[]);

INSERT INTO silver.attribute_rows (release_id, territory_id, source_row, valid_from, dimensions, attribute_values)
SELECT
    src.release_id,
    src._territory_id,
    src.source_row,
    src._day,
    {dimensions},
    {texts}
FROM {rows} AS src
WHERE src._territory_id IS NOT NULL;
