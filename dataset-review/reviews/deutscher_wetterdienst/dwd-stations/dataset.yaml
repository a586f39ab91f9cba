# yaml-language-server: $schema=../../../schemas/dataset.json
read:
  encoding: cp1252
  date_format: "%Y%m%d"
table: modelled.dwd_stations
key: [station_id]
indexes: [[geometry]]
columns:
  station_id: {from: Stations_id, type: text}
  name: {from: Stationsname, type: text}
  state: {from: Bundesland, type: text}
  first_day: {from: von_datum, type: date}
  last_day: {from: bis_datum, type: date, description: The last day with a record when the list was made}
  height_m: {from: Stationshoehe, type: integer, unit: m}
  latitude: {from: geoBreite, type: double}
  longitude: {from: geoLaenge, type: double}
  geometry: {type: geometry, derived: true}
enrich:
  - make_point: {x: longitude, y: latitude, crs: "EPSG:4326"}
mapping:
  roads: berlin-roads
  type: knn
  values: [name]
views:
  - name: modelled.weather_by_segment
    select_sql: |
      SELECT segment_id, station_id, distance_m, timestamp, temperature, precipitation, wind_speed
      FROM modelled.dwd_stations_mapping_latest_v
      JOIN modelled.weather_latest_v USING (station_id)
    depends_on: [modelled.dwd_stations_mapping_latest_v, modelled.weather_latest_v]
    indexes:
      - {columns: [segment_id, timestamp], unique: true}
