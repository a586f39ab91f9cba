-- One transaction: the rows and their ledger entry commit together, or not at all.
-- A new release is attached whole. For a reload, the stale and fresh views hold the rows that differ.
CALL shipway.begin_publish('{{ block_output()["export_audit"]["load_id"] }}');

DELETE FROM modelled.ways_base
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_ways_base AS stale
);

INSERT INTO modelled.ways_base
SELECT * FROM fresh_ways_base;

CALL shipway.finish_publish('{{ block_output()["export_audit"]["load_id"] }}');
