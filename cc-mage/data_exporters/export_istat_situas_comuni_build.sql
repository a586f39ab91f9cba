-- Build the final rows beside modelled.istat_situas_comuni, where no reader sees them yet.
-- Each row id is an MD5 of the release id and the natural key.
SET LOCAL parallel_tuple_cost = 0;

DROP TABLE IF EXISTS {{ block_output()['export_staging']['istat_situas_comuni']['candidate'] }};

CREATE TABLE {{ block_output()['export_staging']['istat_situas_comuni']['candidate'] }} AS
SELECT
    {{ block_output()['export_staging']['istat_situas_comuni']['row_id'] }} AS row_id,
    staged.*
FROM {{ block_output()['export_staging']['istat_situas_comuni']['staging'] }} AS staged;
