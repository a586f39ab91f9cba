CREATE TEMP TABLE gold_built AS
WITH routed AS (
    SELECT
        src.*,
        route.target_id AS _target_id,
        route.expected AS _expected,
        route.members AS _members,
        route.start AS _start,
        route.code AS _code
    FROM {rows} AS src
    INNER JOIN pg_temp.gold_routes AS route ON src._day = route.day AND src._territory_id = route.territory_id
),

combined AS (
    SELECT
        {groups},
        {values},
        count(DISTINCT src._territory_id) FILTER (WHERE src._expected) < max(src._members)
        OR {has_gaps} AS _incomplete
    FROM routed AS src
    GROUP BY {groups}
)

SELECT
    target.code AS territory_code,
    target.name AS territory_name,
    {shown},
    nullif(concat_ws(
        ' ',
        target.flags,
        CASE WHEN combined._target_id IS NULL THEN 'no_data' WHEN combined._incomplete THEN 'missing_member' END
    ), '') AS flags
FROM pg_temp.gold_targets AS target
LEFT JOIN combined ON target.day = combined._day AND target.target_id = combined._target_id
WHERE {keep_empty} OR combined._target_id IS NOT NULL
