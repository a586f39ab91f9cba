SELECT
    {naming} AS label,
    json_agg({moment} ORDER BY {moment}) AS x,
    json_agg({measure} ORDER BY {moment}) AS y
FROM {head} AS src
WHERE {naming} = ANY({labels}::text[])
GROUP BY 1
ORDER BY 1
