-- The later decision stands, so a checkout that is behind cannot undo an approval or a rollback.
-- A withdrawal wins a tie.
UPDATE shipway.release
SET approved_digest = {digest}, decided_at = {decided}
WHERE
    release_id = {release_id}
    AND (decided_at IS NULL OR decided_at < {decided} OR (decided_at = {decided} AND {digest} IS NULL))
