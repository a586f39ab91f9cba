INSERT INTO shipway.comparison (release_id, table_name, digests, diff)
VALUES ({release_id}, {table_name}, {digests}, {diff})
ON CONFLICT (release_id, table_name) DO UPDATE SET digests = excluded.digests, diff = excluded.diff
