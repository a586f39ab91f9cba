INSERT INTO shipway.release AS known (release_id, dataset_id, version, version_number, source_sha256)
VALUES ({release_id}, {dataset_id}, {version}, {version_number}, {source_sha256})
ON CONFLICT (release_id) DO UPDATE
    SET version_number = excluded.version_number, source_sha256 = excluded.source_sha256
    WHERE (known.version_number, known.source_sha256) <> (excluded.version_number, excluded.source_sha256)
