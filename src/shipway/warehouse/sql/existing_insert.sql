INSERT INTO {target} (release_id, {names})
SELECT
    {release_id},
    {our_values}
FROM {store} AS ours
WHERE
    ours.release_id = {release_id}
    AND NOT EXISTS (
        SELECT 1 FROM {target} AS theirs
        WHERE theirs.release_id = {release_id} AND row({our_values})::text = row({their_values})::text
    )
