-- Build the final rows beside modelled.iccu_libraries, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['iccu_libraries']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['iccu_libraries']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['iccu_libraries']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['iccu_libraries']['staging'] }} AS staged;
