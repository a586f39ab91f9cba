-- One transaction: the rows and their ledger entry commit together, or not at all.
-- A new release is attached whole. For a reload, the stale and fresh views hold the rows that differ.
CALL shipway.begin_publish('{{ block_output()["export_audit"]["load_id"] }}');

DELETE FROM modelled.istat_road_accidents
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_istat_road_accidents AS stale
);

INSERT INTO modelled.istat_road_accidents
SELECT * FROM fresh_istat_road_accidents;

CALL shipway.finish_publish('{{ block_output()["export_audit"]["load_id"] }}');
