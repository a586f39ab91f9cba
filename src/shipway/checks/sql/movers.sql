SELECT
    ARRAY[{row_key}] AS row_key,
    earlier.{measure}::text AS was,
    later.{measure}::text AS now,
    (later.{measure}::numeric - earlier.{measure}::numeric)::text AS moved
FROM {pairs}
WHERE earlier.{measure} <> later.{measure}
ORDER BY abs(later.{measure}::numeric - earlier.{measure}::numeric) DESC, later.row_id ASC
LIMIT {most}
