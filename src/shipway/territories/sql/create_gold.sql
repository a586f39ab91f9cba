DROP VIEW IF EXISTS {view};
DROP TABLE IF EXISTS {table};
CREATE TABLE {table} (LIKE pg_temp.gold_built);

-- Empty unless the very rows that the table was built from are served.
CREATE VIEW {view} AS
SELECT * FROM {table}
WHERE EXISTS (
    SELECT 1 FROM datastore.gold_tables AS built
    INNER JOIN shipway.release AS rel ON built.release_id = rel.release_id AND built.digest = rel.digest
    WHERE
        built.table_name = {table_name}
        AND rel.servable
        AND NOT EXISTS (
            SELECT 1 FROM shipway.release AS newer
            WHERE newer.dataset_id = rel.dataset_id AND newer.servable AND newer.version_number > rel.version_number
        )
);
