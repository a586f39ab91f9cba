SELECT
    *,
    to_regclass(shipway.quoted(candidate))::oid AS built
FROM shipway.load_table
WHERE load_id = {load_id}
