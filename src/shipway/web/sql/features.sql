WITH placed AS MATERIALIZED (
    SELECT
        src.label,
        src.value::float8 AS amount,
        st_transform(src.geometry, 4326) AS shape
    FROM {features} AS src
    WHERE st_srid(src.geometry) > 0 AND NOT st_isempty(src.geometry)
    LIMIT {most}
)

-- Each outline is simplified by a small share of its own size.
SELECT
    label,
    amount AS "value",  -- noqa: RF06
    st_asgeojson(st_simplify(shape, (st_xmax(shape) - st_xmin(shape)) / 200, TRUE), 6)::json AS shape,
    ARRAY[st_xmin(shape), st_ymin(shape), st_xmax(shape), st_ymax(shape)] AS box
FROM placed
