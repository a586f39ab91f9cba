SELECT
    found.code,
    found.name,
    found.within,
    found.status,
    found.suggestion,
    found.row_count,
    unit.label || ', until ' || unit.valid_to || ': ' || replace(unit.end_reason, '_', ' ') AS label
FROM silver.territory_matches AS found
LEFT JOIN silver.territories AS unit ON found.territory_id = unit.id
WHERE found.release_id = {release_id}
ORDER BY found.row_count DESC, (found.code || ' ' || found.name || ' ' || found.within || found.period) COLLATE "C" ASC
