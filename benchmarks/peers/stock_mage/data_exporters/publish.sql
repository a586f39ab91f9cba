DELETE FROM peer.emissions WHERE release_id = '{{ env_var('BENCH_RELEASE') }}';

INSERT INTO peer.emissions
SELECT
    '{{ env_var('BENCH_RELEASE') }}',
    md5(concat(
        '{{ env_var('BENCH_RELEASE') }}|', length(place), ':', place, '|', year, '|', length(sector), ':', sector
    ))::uuid,
    source_row, place, year, sector, gas, value, unit, quality, method
FROM peer_staging.emissions;

DROP TABLE peer_staging.emissions;
