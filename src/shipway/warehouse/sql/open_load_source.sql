INSERT INTO shipway.load_source (load_id, release_id, dataset, version, source_key, source_sha256, contract)
VALUES ({load_id}, {release_id}, {dataset}, {version}, {source_key}, {source_sha256}, {contract})
