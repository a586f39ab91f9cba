# yaml-language-server: $schema=../schemas/index.json
datasets:
  - id: helsinki-roads
    name: Road segments of central Helsinki
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: The segments that the other Helsinki datasets are mapped onto.
    coverage:
      geography: local
      countries:
        - FI
    dataset_slug: helsinki-roads
    dataset_name:
      en: Road segments of central Helsinki
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/helsinki-roads/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: esplanadi.osm.pbf
          sha256: "98e9937da0672299a575be5134c974839f7546cc68ffc30056654612d9cb41a6"
          size: 20293
          local_path: samples/helsinki/esplanadi.osm.pbf
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: fi_osm_helsinki_roads
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: helsinki-trees
    name: Trees of central Helsinki
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: The trees within 50 m of every road segment.
    coverage:
      geography: local
      countries:
        - FI
    dataset_slug: helsinki-trees
    dataset_name:
      en: Trees of central Helsinki
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/helsinki-trees/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: esplanadi.osm.pbf
          sha256: "98e9937da0672299a575be5134c974839f7546cc68ffc30056654612d9cb41a6"
          size: 20293
          local_path: samples/helsinki/esplanadi.osm.pbf
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: fi_osm_helsinki_trees
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: helsinki-bus-stops
    name: Bus stops of central Helsinki
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: The nearest bus stop of every road segment, if there is one within 400 m.
    coverage:
      geography: local
      countries:
        - FI
    dataset_slug: helsinki-bus-stops
    dataset_name:
      en: Bus stops of central Helsinki
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/helsinki-bus-stops/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: esplanadi.osm.pbf
          sha256: "98e9937da0672299a575be5134c974839f7546cc68ffc30056654612d9cb41a6"
          size: 20293
          local_path: samples/helsinki/esplanadi.osm.pbf
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: fi_osm_helsinki_bus_stops
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: helsinki-parks
    name: Parks of central Helsinki
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: How much of each road segment runs through a park.
    coverage:
      geography: local
      countries:
        - FI
    dataset_slug: helsinki-parks
    dataset_name:
      en: Parks of central Helsinki
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/helsinki-parks/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: esplanadi.osm.pbf
          sha256: "98e9937da0672299a575be5134c974839f7546cc68ffc30056654612d9cb41a6"
          size: 20293
          local_path: samples/helsinki/esplanadi.osm.pbf
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: fi_osm_helsinki_parks
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: helsinki-speeds
    name: Invented hourly speeds in central Helsinki
    dataset_url: null
    publisher:
      id: shipway
      name: Shipway
      url: null
    description: Shows how readings become one array of 24 hourly values for each road segment.
    coverage:
      geography: local
      countries:
        - FI
    dataset_slug: helsinki-speeds
    dataset_name:
      en: Invented hourly speeds in central Helsinki
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/shipway/helsinki-speeds/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: invented-speeds.parquet
          sha256: "dc81840baefa9db34ffa615b4b5d75829dfa17c1a854c0174ade07e0fa43c074"
          size: 3067
          local_path: samples/helsinki/invented-speeds.parquet
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: fi_invented_helsinki_speeds
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: Invented values, which describe no real traffic.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: berlin-roads
    name: Road segments around Berlin Alexanderplatz
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: The segments that weather stations are mapped onto.
    coverage:
      geography: local
      countries:
        - DE
    dataset_slug: berlin-roads
    dataset_name:
      en: Road segments around Berlin Alexanderplatz
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/berlin-roads/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: alexanderplatz.osm.pbf
          sha256: "2ddcc2d3ca669e0fee5f0b6422fa4b0c67e775c66695afaf2ccf6d4d58553d2f"
          size: 433721
        source_url: https://raw.githubusercontent.com/mkulke/osm-pbf2json/df9e1639c2aa/tests/data/alexanderplatz.pbf
        retrieval_method: download
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: de_osm_berlin_roads
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: dwd-stations
    name: Daily climate stations of the Deutscher Wetterdienst
    dataset_url: null
    publisher:
      id: deutscher_wetterdienst
      name: Deutscher Wetterdienst
      url: https://www.dwd.de/
    description: The nearest station of every Berlin road segment.
    coverage:
      geography: national
      countries:
        - DE
    dataset_slug: dwd-stations
    dataset_name:
      en: Daily climate stations of the Deutscher Wetterdienst
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/deutscher_wetterdienst/dwd-stations/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: KL_Tageswerte_Beschreibung_Stationen.txt
          sha256: "2e27d3b0731a1819318e3e5eb8e618005fbc561c00fec4b6120ec378bcaa107d"
          size: 272911
        source_url: https://raw.githubusercontent.com/schumadi/nd025-final/1a3439738de6/KL_Tageswerte_Beschreibung_Stationen.txt
        retrieval_method: download
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: de_dwd_climate_stations
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: Not verified. DWD open data is generally CC BY 4.0.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: porto-alegre-roads
    name: Road segments of Porto Alegre
    dataset_url: null
    publisher:
      id: open_street_map
      name: OpenStreetMap
      url: https://www.openstreetmap.org/
    description: The segments whose slope is taken from porto-alegre-elevation.
    coverage:
      geography: local
      countries:
        - BR
    dataset_slug: porto-alegre-roads
    dataset_name:
      en: Road segments of Porto Alegre
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/open_street_map/porto-alegre-roads/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: poa.osm.pbf
          sha256: "7980bca492f81cc855121f5b086b4159487fd7df931c1ce471749c6118f9fe50"
          size: 681120
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: br_osm_porto_alegre_roads
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: ODbL-1.0
          name: Open Database License 1.0
          url: https://opendatacommons.org/licenses/odbl/1-0/
          commercial_use: true
          note: © OpenStreetMap contributors. Share alike.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: porto-alegre-elevation
    name: Elevation of Porto Alegre
    dataset_url: null
    publisher:
      id: ipea
      name: Ipea
      url: https://www.ipea.gov.br/
    description: The ascent, descent and slope of each road segment.
    coverage:
      geography: local
      countries:
        - BR
    dataset_slug: porto-alegre-elevation
    dataset_name:
      en: Elevation of Porto Alegre
    releases:
      - version: "sample"
        version_number: 1
        path: reviews/ipea/porto-alegre-elevation/releases/sample
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: poa_elevation.tif
          sha256: "13e1d30246c9728e9468d7bd60baa1ba8347daed06908a338c63c6bc38ac302a"
          size: 166981
        source_url: https://raw.githubusercontent.com/ipeaGIT/r5r/65e61dfce4c2/r-package/inst/extdata/poa/poa_elevation.tif
        retrieval_method: download
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: br_ipea_porto_alegre_elevation
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: The package r5r is under the MIT licence. The terms of the elevation model are not verified.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
