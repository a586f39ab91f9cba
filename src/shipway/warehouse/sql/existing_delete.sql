DELETE FROM {target} AS theirs
WHERE
    theirs.release_id = {release_id}
    AND NOT EXISTS (
        SELECT 1 FROM {store} AS ours
        WHERE {wanted} AND ours.release_id = {release_id} AND row({our_values})::text = row({their_values})::text
    )
