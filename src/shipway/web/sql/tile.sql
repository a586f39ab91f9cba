-- A crowded tile keeps its longest segments, as the others would be under a pixel or two long.
WITH longest AS MATERIALIZED (
    SELECT
        segment.id,
        segment.geometry
    FROM {segments} AS segment
    WHERE segment.geometry && st_transform(st_tileenvelope({z}, {x}, {y}), 4326)
    ORDER BY segment.length_m DESC
    LIMIT {most}
),

drawn AS (
    SELECT
        longest.id::text AS id,
        st_asmvtgeom(st_transform(longest.geometry, 3857), st_tileenvelope({z}, {x}, {y}), 4096, 64, FALSE) AS shape,
        (
            SELECT {amount} FROM {mapped} AS hit
            WHERE hit.segment_id = longest.id
        ) AS "value"  -- noqa: RF06
    FROM longest
)

SELECT st_asmvt(drawn, 'segments', 4096, 'shape') AS tile
FROM drawn
