-- Build the final rows beside modelled.ways_base, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['ways_base']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['ways_base']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['ways_base']['row_id'] }} AS row_id,
    {{ block_output()['export_staging']['ways_base']['row_id'] }} AS id,
    staged.*
FROM {{ block_output()['export_staging']['ways_base']['staging'] }} AS staged;
