SELECT
    outline.ewkb::geometry AS geometry,
    territory.label,
    newest.amount AS "value"  -- noqa: RF06
FROM (
    SELECT DISTINCT territory_id FROM silver.attribute_rows
    WHERE release_id = {release_id}
    LIMIT {most}
) AS present
INNER JOIN silver.territories AS territory ON present.territory_id = territory.id
INNER JOIN LATERAL (
    SELECT drawn.ewkb FROM silver.territory_boundaries AS drawn
    WHERE
        drawn.release_id = ANY(ARRAY(SELECT DISTINCT every.release_id FROM silver.territory_boundaries AS every))
        AND drawn.territory_id = territory.id
    ORDER BY drawn.valid_from DESC, drawn.release_id ASC
    LIMIT 1
) AS outline ON TRUE
LEFT JOIN LATERAL (
    SELECT CASE WHEN count(*) = 1 THEN min(fact.value) END AS amount
    FROM silver.territory_attributes AS fact
    WHERE fact.release_id = {release_id} AND fact.territory_id = territory.id AND fact.attribute = {attribute}
    GROUP BY fact.valid_from
    ORDER BY fact.valid_from DESC
    LIMIT 1
) AS newest ON TRUE
