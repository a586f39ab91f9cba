-- Build the final rows beside modelled.sample_population, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['sample_population']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['sample_population']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['sample_population']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['sample_population']['staging'] }} AS staged;
