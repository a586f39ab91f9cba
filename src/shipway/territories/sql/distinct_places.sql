SELECT
    coalesce({code}::text, '') AS code,
    coalesce({name}::text, '') AS name,
    coalesce({within}::text, '') AS within,
    {period} AS dated,
    count(*) AS size
FROM {store} AS src
WHERE src.release_id = {id}
GROUP BY 1, 2, 3, 4
ORDER BY 1, 2, 3, 4
