-- The UTM zone, or the polar projection, of the first segment.
SELECT
    CASE
        WHEN ST_Y(origin) > 84 THEN 32661
        WHEN ST_Y(origin) < -80 THEN 32761
        ELSE CASE WHEN ST_Y(origin) < 0 THEN 32701 ELSE 32601 END + floor((ST_X(origin) + 180) / 6)::int % 60
    END AS srid
FROM (
    SELECT ST_StartPoint(geometry) AS origin FROM {segments} AS segment
    ORDER BY source_row
    LIMIT 1
) AS earliest
