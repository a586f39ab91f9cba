-- A cell's outline starts at its origin, goes down its column, and comes back along its row.
WITH blocks AS (
    SELECT
        release_id,
        min(source_row) AS source_row,
        cell_row / {factor} AS block_row,
        cell_column / {factor} AS block_column,
        avg({measure} ORDER BY cell_row, cell_column) AS mean,
        min(cell_row) % {factor} AS rows_in,
        (array_agg(cell_column ORDER BY cell_row, cell_column))[1] % {factor} AS columns_in,
        ST_ExteriorRing((array_agg(geometry ORDER BY cell_row, cell_column))[1]) AS ring
    FROM {rows} AS cell
    GROUP BY release_id, block_row, block_column
),

steps AS (
    SELECT
        *,
        ST_PointN(ring, 1) AS origin,
        ST_X(ST_PointN(ring, 4)) - ST_X(ST_PointN(ring, 1)) AS along_x,
        ST_Y(ST_PointN(ring, 4)) - ST_Y(ST_PointN(ring, 1)) AS along_y,
        ST_X(ST_PointN(ring, 2)) - ST_X(ST_PointN(ring, 1)) AS down_x,
        ST_Y(ST_PointN(ring, 2)) - ST_Y(ST_PointN(ring, 1)) AS down_y
    FROM blocks
)

SELECT
    release_id,
    source_row,
    block_row AS cell_row,
    block_column AS cell_column,
    mean AS {measure},
    ST_Affine(
        ST_MakeEnvelope(-columns_in, -rows_in, {factor} - columns_in, {factor} - rows_in, ST_SRID(ring)),
        along_x, down_x, along_y, down_y, ST_X(origin), ST_Y(origin)
    ) AS geometry
FROM steps
