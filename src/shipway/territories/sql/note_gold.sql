DELETE FROM datastore.gold_tables
WHERE table_name = {table_name};

INSERT INTO datastore.gold_tables (table_name, dataset, release_id, digest, territory_type, valid_on, registry_revision)
VALUES ({table_name}, {dataset}, {release_id}, {digest}, {level}, {day}, {revision});
