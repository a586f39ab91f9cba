INSERT INTO shipway.load_table (load_id, table_name, store, candidate, release_ids, staged_rows)
VALUES ({load_id}, {table_name}, {store}, {candidate}, {release_ids}::uuid[], {staged_rows})
ON CONFLICT (load_id, table_name) DO UPDATE SET staged_rows = excluded.staged_rows, audited = NULL
