-- One transaction: the rows and their ledger entry commit together, or not at all.
-- A new release is attached whole. For a reload, the stale and fresh views hold the rows that differ.
CALL shipway.begin_publish('{{ block_output()["export_audit"]["load_id"] }}');

DELETE FROM modelled.sample_population
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_sample_population AS stale
);

INSERT INTO modelled.sample_population
SELECT * FROM fresh_sample_population;

CALL shipway.finish_publish('{{ block_output()["export_audit"]["load_id"] }}');
