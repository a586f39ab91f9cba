WITH surveyed AS (
    SELECT
        segment.geometry,
        (
            SELECT {amount} FROM {mapped} AS hit
            WHERE hit.segment_id = segment.id
        ) AS amount
    FROM {segments} AS segment
    ORDER BY segment.row_id
    LIMIT {most}
)

SELECT
    ARRAY[min(st_xmin(geometry)), min(st_ymin(geometry)), max(st_xmax(geometry)), max(st_ymax(geometry))] AS box,
    percentile_disc(ARRAY[0.02, 0.98]) WITHIN GROUP (ORDER BY amount) FILTER (
        WHERE abs(amount) < 'Infinity'
    ) AS extremes
FROM surveyed
