INSERT INTO silver.service_types (code, label) VALUES ({type_code}, coalesce({label}, {type_code}))
ON CONFLICT (code) DO UPDATE SET label = coalesce({label}, service_types.label);

-- A service takes the id that another release has for one of its identifiers, or else one made from its first.
CREATE TEMP TABLE placed_services AS
WITH known AS (
    SELECT
        scheme,
        identifier,
        min(service_id::text)::uuid AS service_id
    FROM silver.service_identifiers
    GROUP BY scheme, identifier
    HAVING count(DISTINCT service_id) = 1
),

identified AS (
    SELECT DISTINCT ON (src.row_id)
        src.row_id,
        coalesce(known.service_id, shipway.make_id(length(pair.label)::text, pair.label, pair.value)) AS service_id
    FROM {rows} AS src
    CROSS JOIN {identifiers}
    LEFT JOIN known ON pair.label = known.scheme AND pair.value = known.identifier
    WHERE pair.value IS NOT NULL
    ORDER BY src.row_id, known.service_id IS NULL, pair.place
)

SELECT
    src.*,
    coalesce(identified.service_id, src.row_id) AS _service_id
FROM {rows} AS src
LEFT JOIN identified ON src.row_id = identified.row_id;

INSERT INTO silver.services (
    release_id, row_id, id, type_code, territory_id, name, address, latitude, longitude, valid_from
)
SELECT DISTINCT ON (src._service_id)
    src.release_id,
    src.row_id,
    src._service_id,
    {type_code},
    src._territory_id,
    {name}::text AS name,
    {address}::text AS address,
    {latitude}::double precision AS latitude,
    {longitude}::double precision AS longitude,
    src._day
FROM pg_temp.placed_services AS src
ORDER BY src._service_id, src._territory_id IS NULL, src.source_row;

INSERT INTO silver.service_identifiers (release_id, service_id, scheme, identifier)
SELECT DISTINCT
    src.release_id,
    src._service_id,
    pair.label,
    pair.value
FROM pg_temp.placed_services AS src
CROSS JOIN {identifiers}
WHERE pair.value IS NOT NULL;

INSERT INTO silver.service_categories (release_id, service_id, scheme, category)
SELECT DISTINCT
    src.release_id,
    src._service_id,
    pair.label,
    pair.value
FROM pg_temp.placed_services AS src
CROSS JOIN {categories}
WHERE pair.value IS NOT NULL;

INSERT INTO silver.service_attributes (release_id, service_id, attribute, value, data_type)
SELECT DISTINCT
    src.release_id,
    src._service_id,
    pair.label,
    pair.value,
    pair.data_type
FROM pg_temp.placed_services AS src
CROSS JOIN {attributes}
WHERE pair.value IS NOT NULL;

DROP TABLE pg_temp.placed_services;
