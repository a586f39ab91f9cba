UPDATE modelled.dataset_release
SET publisher_id = {publisher_id}
WHERE dataset_id = {dataset_id} AND publisher_id <> {publisher_id}
