-- Build the final rows beside modelled.emissions, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['emissions']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['emissions']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['emissions']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['emissions']['staging'] }} AS staged;
