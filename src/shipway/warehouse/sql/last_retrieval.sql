SELECT * FROM bronze.retrieval
WHERE dataset = {dataset} AND version = {version} AND outcome = ANY({outcomes}) AND file IS NOT NULL
ORDER BY retrieval_id DESC
LIMIT 1
