SELECT
    st_setsrid(st_makepoint(longitude, latitude), 4326) AS geometry,
    concat_ws(' · ', name, address) AS label,
    NULL AS "value"  -- noqa: RF06
FROM silver.services
WHERE release_id = {release_id}
