# yaml-language-server: $schema=../schemas/index.json
datasets:
  - id: cl-fomento-grants
    name: 'Invented sample: grants'
    dataset_url: null
    publisher:
      id: agencia_ficticia_de_fomento
      name: Agencia Ficticia de Fomento
      url: https://fomento.example
    description: A national agency's grants. Invented, as is its publisher.
    dataset_slug: cl-fomento-grants
    dataset_name:
      en: 'Invented sample: grants'
    releases:
      - version: "2025"
        version_number: 1
        path: reviews/agencia_ficticia_de_fomento/cl-fomento-grants/releases/2025
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: fomento_subsidios_2025.csv
          sha256: "1bf5c582f4fbcfa50b0b0494c22b5dc46e2a6121e1f7653849290c8e4aa93e11"
          size: 641
          local_path: samples/finance/fomento_subsidios_2025.csv
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: cl_finance_opportunity_to_modelled
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: null
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: cl-fomento-loans
    name: 'Invented sample: loans'
    dataset_url: null
    publisher:
      id: agencia_ficticia_de_fomento
      name: Agencia Ficticia de Fomento
      url: https://fomento.example
    description: A national agency's loans and guarantees. Invented, as is its publisher.
    dataset_slug: cl-fomento-loans
    dataset_name:
      en: 'Invented sample: loans'
    releases:
      - version: "2025"
        version_number: 1
        path: reviews/agencia_ficticia_de_fomento/cl-fomento-loans/releases/2025
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: fomento_creditos_2025.csv
          sha256: "8868142b1e16b91bbb70735f22666980cc1935fa8cd9121794d86022a3b0f280"
          size: 386
          local_path: samples/finance/fomento_creditos_2025.csv
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: cl_finance_opportunity_to_modelled
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: null
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: cl-fund-calls
    name: 'Invented sample: calls for proposals'
    dataset_url: null
    publisher:
      id: imaginary_climate_fund
      name: Imaginary Climate Fund
      url: https://fund.example
    description: An international fund's calls for proposals. Invented, as is its publisher.
    dataset_slug: cl-fund-calls
    dataset_name:
      en: 'Invented sample: calls for proposals'
    releases:
      - version: "2025"
        version_number: 1
        path: reviews/imaginary_climate_fund/cl-fund-calls/releases/2025
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: fund_calls_2025.json
          sha256: "c7ade15b6ee636208fff3daf1b8a0c3600584107b682b6d55c521961733c5991"
          size: 1073
          local_path: samples/finance/fund_calls_2025.json
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: cl_finance_opportunity_to_modelled
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: null
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
  - id: cl-sector-actions
    name: 'Invented sample: actions by sector'
    dataset_url: null
    publisher:
      id: imaginary_climate_fund
      name: Imaginary Climate Fund
      url: https://fund.example
    description: A lookup from sectors to climate actions. Invented, as is its publisher.
    dataset_slug: cl-sector-actions
    dataset_name:
      en: 'Invented sample: actions by sector'
    releases:
      - version: "2025"
        version_number: 1
        path: reviews/imaginary_climate_fund/cl-sector-actions/releases/2025
        is_latest: true
        production_approved: false
        author: Shipway maintainers
        file:
          name: sector_actions_2025.csv
          sha256: "55ccaca450ddc241533916461d701d3bd872d553067bbfd48d996045c0fd3661"
          size: 365
          local_path: samples/finance/sector_actions_2025.csv
        source_url: null
        retrieval_method: manual
        retrieved_at: 2027-01-02
        released_at: null
        pipeline_name: cl_finance_opportunity_to_modelled
        pipeline_version: "1"
        methodology_url: null
        internal_review_url: null
        license:
          id: null
          name: null
          url: null
          commercial_use: null
          note: null
        data_quality:
          documentation: null
          methodology: null
          coverage: null
          granularity: null
          freshness: null
          accessibility: null
