UPDATE shipway.release
SET servable = NOT servable
WHERE dataset_id = ANY({dataset_ids}::uuid[]) AND servable <> coalesce(approved_digest = digest, FALSE)
RETURNING release_id, servable
