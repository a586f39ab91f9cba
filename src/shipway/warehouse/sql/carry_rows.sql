-- Rows made by blocks that were never approved, and have changed since, are not kept.
WITH kept AS (
    SELECT
        stored.*,
        origin.load_id AS _origin
    FROM {store} AS stored
    LEFT JOIN shipway.carried_row AS known ON known.load_id = {stored_load} AND stored.row_id = known.row_id
    INNER JOIN shipway.load_source AS origin
        ON origin.load_id = coalesce(known.origin_load_id, {stored_load}) AND stored.release_id = origin.release_id
    WHERE
        stored.release_id = {release_id}
        AND origin.contract = ANY({contracts}::text[])
        AND {retained}
        AND NOT EXISTS (
            SELECT 1 FROM {candidate} AS built
            WHERE built.row_id = stored.row_id
        )
),

carried AS (
    INSERT INTO {candidate} ({names})
    SELECT {names} FROM kept
),

traced AS (
    INSERT INTO shipway.carried_row (load_id, row_id, origin_load_id)
    SELECT
        {load_id},
        row_id,
        _origin
    FROM kept
    ON CONFLICT DO NOTHING
)

SELECT
    count(*) AS row_count,
    ARRAY[{null_counts}]::bigint[] AS nulls
FROM kept
