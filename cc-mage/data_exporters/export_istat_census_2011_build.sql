-- Build the final rows beside modelled.istat_census_2011, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['istat_census_2011']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['istat_census_2011']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['istat_census_2011']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['istat_census_2011']['staging'] }} AS staged;
