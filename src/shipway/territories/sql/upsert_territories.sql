INSERT INTO silver.territories
SELECT * FROM pg_temp.built
EXCEPT
SELECT * FROM silver.territories
ON CONFLICT (id) DO UPDATE
    SET
        label = excluded.label,
        subtype = excluded.subtype,
        valid_from = excluded.valid_from,
        valid_to = excluded.valid_to,
        end_reason = excluded.end_reason,
        known_code = excluded.known_code,
        known_on = excluded.known_on;

DROP TABLE pg_temp.built;
