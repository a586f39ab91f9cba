datasets:
  - id: cdiac-fossil-co2
    name: Fossil-fuel CO2 emissions by nation
    dataset_url: null
    publisher:
      id: cdiac
      name: CDIAC
      url: null
    description: CO2 from fossil fuels, cement and gas flaring, by nation and fuel, since 1751.
    coverage:
      geography: World
      countries: []
      spatial_levels:
        - country
    update_frequency: annual
    dataset_slug: cdiac-fossil-co2
    dataset_name:
      en: Fossil-fuel CO2 emissions by nation
    releases:
      - version: "2015"
        version_number: 1
        path: reviews/cdiac/cdiac-fossil-co2/releases/2015
        is_latest: false
        production_approved: false
        author: Shipway maintainers
        file:
          name: fossil-fuel-co2-emissions-by-nation.csv
          sha256: "185e5df384c3113084fcc6c6063ed0a12e1baf354c64633a2289128964b3a503"
          size: 724119
        source_url: https://raw.githubusercontent.com/datasets/co2-fossil-by-nation/e926a60a16c5/data/fossil-fuel-co2-emissions-by-nation.csv
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_cdiac_fossil_co2
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: PDDL-1.0
          name: Open Data Commons Public Domain Dedication and License
          url: https://opendatacommons.org/licenses/pddl/1-0/
          commercial_use: true
          note: As declared by the repackager. CDIAC asks for citation.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
      - version: "2018"
        version_number: 2
        path: reviews/cdiac/cdiac-fossil-co2/releases/2018
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: fossil-fuel-co2-emissions-by-nation.csv
          sha256: "ffacb5fd2f4fa0c8ff70608203b409556f7c947a47dc324000cc411e3ab7bb0f"
          size: 758682
        source_url: https://raw.githubusercontent.com/datasets/co2-fossil-by-nation/613b3aaa7fcb/data/fossil-fuel-co2-emissions-by-nation.csv
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_cdiac_fossil_co2
        pipeline_version: '1'
        methodology_url: null
        internal_review_url: null
        license:
          id: PDDL-1.0
          name: Open Data Commons Public Domain Dedication and License
          url: https://opendatacommons.org/licenses/pddl/1-0/
          commercial_use: true
          note: As declared by the repackager. CDIAC asks for citation.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: edgar-co2
    name: EDGAR CO2 emissions by country and sector
    dataset_url: null
    publisher:
      id: ec_jrc
      name: EC JRC
      url: https://edgar.jrc.ec.europa.eu/
    description: CO2 emissions by country and sector, 1970 to 2016.
    coverage:
      geography: World
      countries: []
      spatial_levels:
        - country
    update_frequency: annual
    dataset_slug: edgar-co2
    dataset_name:
      en: EDGAR CO2 emissions by country and sector
    releases:
      - version: "v4.3.2-ft2016"
        version_number: 1
        path: reviews/ec_jrc/edgar-co2/releases/v4.3.2-ft2016
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: EDGARv432_FT2016_CO2_total_emissions_1970-2016.csv
          sha256: "43db9d029944a6d0a0be8c9f00bcf78bb4be145162e7e5dee90fe3d197164f49"
          size: 437648
        source_url: https://raw.githubusercontent.com/openclimatedata/edgar-co2-emissions/cb3af2bf00af/archive/EDGARv432_FT2016_CO2_total_emissions_1970-2016.csv
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_edgar_co2_by_sector
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: Not verified. The repository only links to the EDGAR terms of use, and the file asks for citation.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: owid-co2
    name: Our World in Data CO2 and greenhouse gas emissions
    dataset_url: null
    publisher:
      id: our_world_in_data
      name: Our World in Data
      url: https://ourworldindata.org/
    description: CO2 emissions by country since 1751.
    coverage:
      geography: World
      countries: []
      spatial_levels:
        - country
    update_frequency: annual
    dataset_slug: owid-co2
    dataset_name:
      en: Our World in Data CO2 and greenhouse gas emissions
    releases:
      - version: "2020-12"
        version_number: 1
        path: reviews/our_world_in_data/owid-co2/releases/2020-12
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: owid-co2-data.csv
          sha256: "3a4bc7eda41f51edec39bce305ae01af1aafb288701e2b4c0871b690c8d07c06"
          size: 3547696
        source_url: https://raw.githubusercontent.com/owid/co2-data/2a6c4a26fafc/owid-co2-data.csv
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_owid_co2_by_country
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: CC-BY-4.0
          name: Creative Commons Attribution 4.0
          url: https://creativecommons.org/licenses/by/4.0/
          commercial_use: true
          note: Third-party inputs are under their own terms.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: world-bank-co2
    name: 'World Development Indicators: CO2 emissions (kt)'
    dataset_url: null
    publisher:
      id: world_bank
      name: World Bank
      url: https://data.worldbank.org/
    description: CO2 emissions by country from 1960.
    coverage:
      geography: World
      countries: []
      spatial_levels:
        - country
    update_frequency: annual
    dataset_slug: world-bank-co2
    dataset_name:
      en: 'World Development Indicators: CO2 emissions (kt)'
    releases:
      - version: "2022"
        version_number: 1
        path: reviews/world_bank/world-bank-co2/releases/2022
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: API_EN.ATM.CO2E.KT_DS2_en_csv_v2_3830791.csv
          sha256: "71f2d016e6f01e4d077f6a7f587c812c41dd737233230dfd636e156442f441a2"
          size: 168290
        source_url: https://raw.githubusercontent.com/kwpap/Diplomatiki_kwpap_model_1/b101f95bb6ae/API_EN.ATM.CO2E.KT_DS2_en_csv_v2_3830791.csv
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_world_bank_co2
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: Not verified. World Bank indicators are generally CC BY 4.0, but a third-party series such as CO2 can carry stricter terms.
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: gcp-national-emissions
    name: 'Global Carbon Budget: national fossil emissions'
    dataset_url: null
    publisher:
      id: global_carbon_project
      name: Global Carbon Project
      url: https://www.globalcarbonproject.org/
    description: Territorial CO2 emissions from fossil fuels and cement by country, 1959 to 2018.
    coverage:
      geography: World
      countries: []
      spatial_levels:
        - country
    update_frequency: annual
    dataset_slug: gcp-national-emissions
    dataset_name:
      en: 'Global Carbon Budget: national fossil emissions'
    releases:
      - version: "2019"
        version_number: 1
        path: reviews/global_carbon_project/gcp-national-emissions/releases/2019
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: National_Carbon_Emissions_2019v1.0.xlsx
          sha256: "ef2576cf609f7d94fc77ae6a9dd790673b4bf9545463d3676dda775b4743805c"
          size: 2640778
        source_url: https://raw.githubusercontent.com/openclimatedata/global-carbon-budget/122c763940e2/archive/National_Carbon_Emissions_2019v1.0.xlsx
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: ghgi_gcp_national_emissions
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: No formal licence. Use is free, "conditional on citing the original data sources".
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
