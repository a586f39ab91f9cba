UPDATE shipway.release
SET
    servable = NOT servable,
    served_digests = CASE WHEN servable THEN served_digests ELSE served_digests || digest END
WHERE
    dataset_id = ANY({dataset_ids}::uuid[])
    AND servable <> coalesce(approved_digest = digest, FALSE)
    AND release_id <> ALL({held_back}::uuid[])
RETURNING release_id, servable
