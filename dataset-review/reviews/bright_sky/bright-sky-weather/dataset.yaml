# yaml-language-server: $schema=../../../schemas/dataset.json
source:
  url: "https://api.brightsky.dev/weather?dwd_station_id=00399&date={today}"
  file_name: hourly_weather.json
rolling:
  schedule: "@hourly"
  mode: accumulate
  retention: {column: timestamp, days: 30}
read:
  records: weather
table: modelled.weather
# Without source_id, so that an observation replaces the forecast for its hour.
key: [station_id, timestamp]
columns:
  station_id: {value: "00399", type: text, description: DWD station id}
  timestamp: {type: timestamptz}
  source_id: {type: integer, description: Bright Sky's id for the series of forecasts or observations}
  temperature: {type: numeric, unit: °C}
  dew_point: {type: numeric, unit: °C}
  relative_humidity: {type: numeric, unit: "%"}
  precipitation: {type: numeric, unit: mm, description: In the hour before}
  pressure_msl: {type: numeric, unit: hPa, description: At mean sea level}
  sunshine: {type: numeric, unit: min, description: In the hour before}
  solar: {type: numeric, unit: kWh/m², description: Irradiation in the hour before}
  cloud_cover: {type: numeric, unit: "%"}
  visibility: {type: integer, unit: m}
  wind_direction: {type: integer, unit: degrees}
  wind_speed: {type: numeric, unit: km/h}
  wind_gust_direction: {type: integer, unit: degrees}
  wind_gust_speed: {type: numeric, unit: km/h}
  condition: {type: text}
ignore: [icon, precipitation_probability, precipitation_probability_6h, fallback_source_ids]
