SELECT
    src.*,
    found.territory_id AS _territory_id,
    found.day AS _day,
    found.status AS _status,
    found.suggestion AS _suggestion
FROM {store} AS src
INNER JOIN silver.territory_matches AS found
    ON found.code = {code} AND found.name = {name} AND found.within = {within} AND found.period = {period}
WHERE src.release_id = {release_id} AND found.release_id = {release_id}
