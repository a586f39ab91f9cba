-- A lease that can be taken belongs to a process that is gone.
WITH running AS MATERIALIZED (
    SELECT load_id FROM shipway.load
    WHERE outcome = 'running'
    FOR UPDATE SKIP LOCKED
)

UPDATE shipway.load
SET outcome = 'abandoned', finished_at = now()
WHERE load_id IN (
    SELECT running.load_id FROM running
    WHERE pg_try_advisory_xact_lock_shared(hashtextextended(running.load_id::text, 0))
)
