-- A segment without features gets what the measures give for no rows.
WITH pairs AS NOT MATERIALIZED (
    SELECT
        found.segment_id AS _segment,
        pair.distance_m,
        feature.*
    FROM {found} AS found
    CROSS JOIN LATERAL unnest(found._features, found._distances) AS pair (_number, distance_m)
    INNER JOIN {numbered} AS feature ON pair._number = feature._number
),

of_no_rows AS (
    SELECT {measures} FROM pairs
    WHERE FALSE
),

measured AS (
    SELECT
        _segment,
        {measures}
    FROM pairs
    GROUP BY _segment
    UNION ALL
    SELECT
        found.segment_id,
        of_no_rows.*
    FROM {found} AS found
    CROSS JOIN of_no_rows
    WHERE cardinality(found._features) = 0
)

SELECT {names}
FROM {found} AS found
INNER JOIN measured ON found.segment_id = measured._segment
