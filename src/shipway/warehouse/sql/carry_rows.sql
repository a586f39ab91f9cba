WITH carried AS (
    INSERT INTO {candidate} ({names})
    SELECT {names}
    FROM {store} AS stored
    WHERE
        stored.release_id = {release_id}
        AND {retained}
        AND NOT EXISTS (
            SELECT 1 FROM {candidate} AS built
            WHERE built.row_id = stored.row_id
        )
    RETURNING *
),

traced AS (
    INSERT INTO shipway.carried_row (load_id, row_id, origin_load_id)
    SELECT
        {load_id},
        carried.row_id,
        coalesce(known.origin_load_id, {stored_load})
    FROM carried
    LEFT JOIN shipway.carried_row AS known ON known.load_id = {stored_load} AND carried.row_id = known.row_id
    ON CONFLICT DO NOTHING
)

SELECT
    count(*) AS row_count,
    ARRAY[{null_counts}]::bigint[] AS nulls
FROM carried
