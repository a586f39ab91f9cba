# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.weather
structural:
  primary_key: [station_id, timestamp]
invariants:
  ranges:
    temperature: {min: -50, max: 50}
    relative_humidity: {min: 0, max: 100}
    precipitation: {min: 0}
    wind_direction: {min: 0, max: 360}
profile:
  numeric: [temperature, precipitation, wind_speed]
  dates: [timestamp]
