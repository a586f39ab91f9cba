INSERT INTO bronze.ingestion_log (dataset, version, url, size, sha256, retrieved_at, object_key)
SELECT
    {dataset},
    {version},
    response.url,
    response.size,
    response.sha256,
    response.retrieved_at,
    {object_key}
FROM jsonb_populate_recordset(NULL::bronze.ingestion_log, {responses}) AS response
WHERE NOT EXISTS (
    SELECT 1 FROM bronze.ingestion_log AS logged
    WHERE logged.object_key = {object_key}
)
