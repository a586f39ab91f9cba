SELECT
    territory_id AS _territory_id,
    services
FROM silver.service_counts
WHERE release_id = {release_id}
