-- A geometry's text is its EWKB in hexadecimal.
INSERT INTO silver.territory_boundaries (release_id, territory_id, valid_from, ewkb)
SELECT
    src.release_id,
    src._territory_id,
    src._day,
    decode({boundary}::text, 'hex') AS ewkb
FROM {rows} AS src
WHERE src._territory_id IS NOT NULL AND {boundary} IS NOT NULL
