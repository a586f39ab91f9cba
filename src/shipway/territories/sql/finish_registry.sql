DELETE FROM silver.territories
WHERE id = ANY({gone}::bigint[]);

DELETE FROM silver.territory_types AS kind
WHERE NOT EXISTS (
    SELECT 1 FROM silver.territories AS unit
    WHERE unit.country = kind.country AND unit.type_code = kind.code
);

UPDATE silver.registry_state SET revision = gen_random_uuid();
