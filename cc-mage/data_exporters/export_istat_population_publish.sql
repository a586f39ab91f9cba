-- One transaction: the rows and their ledger entry commit together, or not at all.
-- A new release is attached whole. For a reload, the stale and fresh views hold the rows that differ.
CALL shipway.begin_publish('{{ block_output()["export_audit"]["load_id"] }}');

DELETE FROM modelled.istat_population
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_istat_population AS stale
);

INSERT INTO modelled.istat_population
SELECT * FROM fresh_istat_population;

CALL shipway.finish_publish('{{ block_output()["export_audit"]["load_id"] }}');
