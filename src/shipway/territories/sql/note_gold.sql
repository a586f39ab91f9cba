INSERT INTO datastore.gold_tables AS built (
    table_name, dataset, release_id, digest, territory_type, valid_on, registry_revision
)
VALUES ({table_name}, {dataset}, {release_id}, {digest}, {level}, {day}, {revision})
ON CONFLICT (table_name) DO UPDATE
    SET
        dataset = excluded.dataset,
        release_id = excluded.release_id,
        digest = excluded.digest,
        territory_type = excluded.territory_type,
        valid_on = excluded.valid_on,
        registry_revision = excluded.registry_revision,
        built_at = excluded.built_at
    WHERE to_jsonb(built) - 'built_at' <> to_jsonb(excluded) - 'built_at'
