WITH scratch AS MATERIALIZED (
    SELECT
        tablename,
        substring(tablename, '_([0-9a-f]+)_(?:staging|candidate)$') AS load_hex
    FROM pg_tables
    WHERE schemaname = 'raw_data'
),

owned AS MATERIALIZED (
    SELECT
        scratch.tablename,
        attempt.load_id,
        attempt.outcome
    FROM scratch
    INNER JOIN shipway.load AS attempt
        ON attempt.load_id = CASE WHEN length(scratch.load_hex) = 32 THEN scratch.load_hex::uuid END
)

SELECT tablename FROM owned
WHERE outcome = 'failed' OR pg_try_advisory_xact_lock_shared(hashtextextended(load_id::text, 0))
