-- Coverage is taken on the release's last day: the share of that day's territories that have a row.
WITH own AS (
    SELECT * FROM silver.territory_matches
    WHERE release_id = {release_id}
),

last_day AS (
    SELECT
        own.day,
        unit.country,
        unit.type_code
    FROM own
    INNER JOIN silver.territories AS unit ON own.territory_id = unit.id
    ORDER BY own.day DESC
    LIMIT 1
),

present AS (
    SELECT DISTINCT territory_id FROM own
),

covered AS (
    SELECT avg((present.territory_id IS NOT NULL)::int) AS share
    FROM silver.territories AS unit
    INNER JOIN last_day ON unit.country = last_day.country AND unit.type_code = last_day.type_code
    LEFT JOIN present ON unit.id = present.territory_id
    WHERE daterange(unit.valid_from, unit.valid_to) @> last_day.day
)

UPDATE silver.derived_releases SET
    matches = {matches},
    min_coverage = {min_coverage},
    coverage = (SELECT coalesce(covered.share, 0) FROM covered),
    territories = (SELECT count(DISTINCT own.territory_id) FROM own),
    unresolved_rows = (SELECT coalesce(sum(own.row_count) FILTER (WHERE own.territory_id IS NULL), 0) FROM own)
WHERE release_id = {release_id}
