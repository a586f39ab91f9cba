# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.electricity_mix
key: [iso_code]
missing: [nan]
columns:
  iso_code: {type: text, description: ISO 3166 alpha-3 code}
  country: {from: country_name, type: text}
  year: {type: integer, description: The latest year that the release has for the country}
  carbon_intensity: {type: numeric, unit: g CO2e/kWh}
  fossil_twh: {type: numeric, unit: TWh}
  nuclear_twh: {type: numeric, unit: TWh}
  renewables_twh: {type: numeric, unit: TWh}
