# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.helsinki_speeds
key: [way_id, local_time]
columns:
  way_id: {type: integer, description: The OpenStreetMap way}
  local_time: {type: timestamp, description: The start of the hour}
  speed_kmh: {type: double, unit: km/h}
views:
  - name: modelled.helsinki_speeds_by_hour
    # Arrays start at 1, so speed_kmh[1] is the hour from midnight. -1 means no reading.
    select_sql: |
      WITH hourly AS (
        SELECT way_id, extract(hour FROM local_time)::int AS hour, round(avg(speed_kmh::numeric), 2)::real AS speed_kmh
        FROM modelled.helsinki_speeds_latest_v
        GROUP BY 1, 2
      ), daily AS (
        SELECT way_id, array_agg(coalesce(speed_kmh, -1) ORDER BY hour) AS speed_kmh
        FROM (SELECT DISTINCT way_id FROM hourly) AS measured
        CROSS JOIN generate_series(0, 23) AS hour
        LEFT JOIN hourly USING (way_id, hour)
        GROUP BY way_id
      )
      SELECT segment.id AS segment_id, coalesce(speed_kmh, array_fill(-1::real, ARRAY[24])) AS speed_kmh
      FROM modelled.ways_base_latest_v AS segment
      LEFT JOIN daily USING (way_id)
    depends_on: [modelled.helsinki_speeds_latest_v, modelled.ways_base_latest_v]
    indexes:
      - {columns: [segment_id], unique: true}
