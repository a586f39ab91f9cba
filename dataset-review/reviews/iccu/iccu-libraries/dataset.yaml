# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.iccu_libraries
key: [isil]
columns:
  isil: {from: codice-isil, type: text, description: ISIL identifier}
  sbn_code: {from: codice-sbn, type: text}
  name: {from: denominazione, type: text}
  address: {from: indirizzo, type: text}
  hamlet: {from: frazione, type: text}
  postcode: {from: cap, type: text}
  comune: {type: text}
  province: {from: provincia, type: text}
  published_code: {from: codice istat comune, type: text, description: The comune's ISTAT code as ICCU gives it}
  latitude: {from: latitudine, type: double}
  longitude: {from: longitudine, type: double}
ignore: [regione, codice istat provincia]
territory: {type: comune, name: comune, within: province, at: 2020-07-01, tolerance: 0}
services:
  type: library
  label: Libraries
  identifiers: {isil: isil}
  name: name
  address: address
  latitude: latitude
  longitude: longitude
