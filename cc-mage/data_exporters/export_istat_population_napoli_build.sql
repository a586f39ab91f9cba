-- Build the final rows beside modelled.population_napoli, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['population_napoli']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['population_napoli']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['population_napoli']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['population_napoli']['staging'] }} AS staged;
