uuid: it_sample_population
name: it_sample_population
type: python
description: Ships sample-population into modelled.sample_population
run_pipeline_in_one_process: true
blocks:
- uuid: load_catalog
  name: load_catalog
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks: []
  downstream_blocks:
  - export_registry
  - load_sample_population_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_sample_population_raw
  name: load_sample_population_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_sample_population
- uuid: transform_sample_population
  name: transform_sample_population
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_sample_population_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_sample_population
  downstream_blocks:
  - export_sample_population_build
  - export_audit
- uuid: export_sample_population_build
  name: export_sample_population_build
  type: data_exporter
  language: sql
  configuration:
    data_provider: postgres
    data_provider_profile: default
    use_raw_sql: true
    disable_query_preprocessing: true
  upstream_blocks:
  - export_staging
  downstream_blocks:
  - export_audit
- uuid: export_audit
  name: export_audit
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_staging
  - export_sample_population_build
  downstream_blocks:
  - export_sample_population_publish
  - export_serve
- uuid: export_sample_population_publish
  name: export_sample_population_publish
  type: data_exporter
  language: sql
  configuration:
    data_provider: postgres
    data_provider_profile: default
    use_raw_sql: true
    disable_query_preprocessing: true
  upstream_blocks:
  - export_audit
  downstream_blocks:
  - export_serve
- uuid: export_serve
  name: export_serve
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_audit
  - export_sample_population_publish
  downstream_blocks:
  - export_drop_staging
  - export_gold
- uuid: export_drop_staging
  name: export_drop_staging
  type: data_exporter
  language: sql
  configuration:
    data_provider: postgres
    data_provider_profile: default
    use_raw_sql: true
    disable_query_preprocessing: true
  upstream_blocks:
  - export_serve
  downstream_blocks: []
- uuid: export_gold
  name: export_gold
  type: data_exporter
  language: python
  configuration:
    dataset: sample-population
    at: '2023-01-01'
  upstream_blocks:
  - export_serve
  downstream_blocks: []
callbacks:
- uuid: record_failure
  name: record_failure
  type: callback
  language: python
  upstream_blocks:
  - load_catalog
  - export_registry
  - load_sample_population_raw
  - transform_sample_population
  - export_staging
  - export_sample_population_build
  - export_audit
  - export_sample_population_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
