CREATE TEMP TABLE gold_built AS
WITH combined AS (
    SELECT
        route.target_id,
        sum(src.services)::bigint AS services
    FROM {rows} AS src
    INNER JOIN pg_temp.gold_routes AS route ON src._territory_id = route.territory_id
    GROUP BY route.target_id
)

SELECT
    target.code AS territory_code,
    target.name AS territory_name,
    coalesce(combined.services, CASE WHEN target.counted THEN 0 END) AS services,
    nullif(concat_ws(
        ' ', target.flags, CASE WHEN combined.services IS NULL AND NOT target.counted THEN 'no_data' END
    ), '') AS flags
FROM pg_temp.gold_targets AS target
LEFT JOIN combined ON target.target_id = combined.target_id
