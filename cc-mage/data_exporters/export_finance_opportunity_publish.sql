-- One transaction: the rows and their ledger entry commit together, or not at all.
-- A new release is attached whole. For a reload, the stale and fresh views hold the rows that differ.
CALL shipway.begin_publish('{{ block_output()["export_audit"]["load_id"] }}');

DELETE FROM modelled.finance_opportunity
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_finance_opportunity AS stale
);

INSERT INTO modelled.finance_opportunity
SELECT * FROM fresh_finance_opportunity;

DELETE FROM modelled.finance_opportunity_action
WHERE (release_id, row_id) IN (
    SELECT
        stale.release_id,
        stale.row_id
    FROM stale_finance_opportunity_action AS stale
);

INSERT INTO modelled.finance_opportunity_action
SELECT * FROM fresh_finance_opportunity_action;

CALL shipway.finish_publish('{{ block_output()["export_audit"]["load_id"] }}');
