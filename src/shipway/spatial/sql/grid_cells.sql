-- In exact arithmetic, so that 0.3 lies in the cell that starts at 3 times 0.1.
SELECT
    feature.*,
    floor(ST_X(ST_Centroid({shape}))::numeric / {size}) AS _x,
    floor(ST_Y(ST_Centroid({shape}))::numeric / {size}) AS _y,
    ST_SRID({shape}) AS _srid
FROM {rows} AS feature
