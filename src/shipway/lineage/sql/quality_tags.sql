-- A table that datasets share is in review if any of them is.
SELECT
    landed.table_name,
    min(quality.tag) AS tag
FROM shipway.release_table AS landed
INNER JOIN datastore.quality AS quality ON landed.release_id = quality.release_id
WHERE quality.layer = 'silver' AND landed.release_id = ANY({release_ids}::uuid[])
GROUP BY landed.table_name
