INSERT INTO silver.derived_releases (release_id, digest, inputs, revision)
VALUES ({release_id}, {digest}, {inputs}, (SELECT state.revision FROM silver.registry_state AS state))
ON CONFLICT (release_id) DO UPDATE SET revision = excluded.revision
