# yaml-language-server: $schema=../schemas/collections.json
collections:
  - id: climate-finance
    name: Climate finance
    description: Funding that cities and their partners can apply for. Invented samples.
    datasets:
      - id: cl-fomento-grants
      - id: cl-fomento-loans
      - id: cl-fund-calls
  - id: emissions
    name: Emissions and energy
    description: Greenhouse gases and electricity, by country.
    datasets:
      - id: cdiac-fossil-co2
      - id: edgar-co2
      - id: owid-co2
      - id: world-bank-co2
      - id: gcp-national-emissions
      - id: owid-electricity
  - id: territories
    name: Territories
    description: Italy's comuni through time.
    datasets:
      - id: istat-comuni
      - id: istat-comuni-changes
      - id: anpr-comuni
      - id: istat-situas-comuni
      - id: sample-comuni
      - id: sample-comuni-changes
  - id: population
    name: Population
    description: Residents of Italy's comuni.
    datasets:
      - id: istat-census-2011
      - id: istat-population
      - id: istat-population-napoli
      - id: sample-population
  - id: services
    name: Services
    description: Libraries and fuel stations in Italy.
    datasets:
      - id: iccu-libraries
      - id: mimit-fuel-stations
  - id: streets
    name: Streets
    description: Road networks, and what lies along them.
    datasets:
      - id: helsinki-roads
      - id: helsinki-trees
      - id: helsinki-bus-stops
      - id: helsinki-parks
      - id: helsinki-speeds
      - id: berlin-roads
      - id: porto-alegre-roads
      - id: porto-alegre-elevation
      - id: istat-road-accidents
  - id: weather
    name: Weather
    description: Stations and readings in Berlin.
    datasets:
      - id: dwd-stations
      - id: bright-sky-weather
