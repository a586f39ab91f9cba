INSERT INTO shipway.dataset (dataset_id, dataset, inherited_latest)
VALUES ({dataset_id}, {dataset}, (
    SELECT release_id::uuid FROM modelled.dataset_release
    WHERE dataset_id = {dataset_id} AND is_latest
    LIMIT 1
))
ON CONFLICT DO NOTHING
