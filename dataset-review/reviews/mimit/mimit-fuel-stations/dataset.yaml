# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.mimit_fuel_stations
key: [station_id]
columns:
  station_id: {from: idImpianto, type: text}
  kind: {from: Tipo Impianto, type: text}
  address: {from: Indirizzo, type: text}
  comune: {from: Comune, type: text}
  sigla: {from: Provincia, type: text}
  latitude: {from: Latitudine, type: double, missing: ["NULL"]}
  longitude: {from: Longitudine, type: double, missing: ["NULL"]}
territory: {type: comune, name: comune, within: sigla, tolerance: 3}
services:
  type: fuel_station
  label: Fuel stations
  identifiers: {mimit: station_id}
  address: address
  latitude: latitude
  longitude: longitude
  categories: [kind]
