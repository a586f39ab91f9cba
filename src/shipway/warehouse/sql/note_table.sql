INSERT INTO shipway.managed_table (table_name, store, declaration, view_fingerprint)
VALUES ({table_name}, {store}, {declaration}, {view_fingerprint})
ON CONFLICT (table_name) DO UPDATE
    SET store = excluded.store, declaration = excluded.declaration, view_fingerprint = excluded.view_fingerprint
