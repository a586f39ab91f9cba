WITH series AS (
    SELECT
        row_id,
        {measure}::numeric AS this_value,
        lag({measure}::numeric) OVER (PARTITION BY {series} ORDER BY {time_column}) AS last_value_seen
    FROM {rows} AS checked
    WHERE {measure} IS NOT NULL
)

SELECT row_id FROM series
WHERE
    greatest(abs(this_value), abs(last_value_seen)) > {ratio} * least(abs(this_value), abs(last_value_seen))
    OR this_value * last_value_seen < 0
