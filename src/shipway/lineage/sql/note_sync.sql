INSERT INTO shipway.openmetadata_sync (dataset, error)
VALUES ({dataset}, {error})
ON CONFLICT (dataset) DO UPDATE SET error = excluded.error, tried_at = excluded.tried_at
