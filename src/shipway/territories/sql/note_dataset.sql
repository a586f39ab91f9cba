DELETE FROM datastore.datasets
WHERE dataset = {dataset};

INSERT INTO datastore.datasets (
    dataset, release_id, version, title, description, publisher, table_name, territory_type, words
)
VALUES (
    {dataset}, {release_id}, {version}, {title}, {description}, {publisher}, {table_name}, {territory_type}, {words}
);
