uuid: ghgi_cdiac_fossil_co2
name: ghgi_cdiac_fossil_co2
type: python
description: Ships cdiac-fossil-co2 into modelled.emissions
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
  - load_cdiac_fossil_co2_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_cdiac_fossil_co2_raw
  name: load_cdiac_fossil_co2_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_cdiac_fossil_co2
- uuid: transform_cdiac_fossil_co2
  name: transform_cdiac_fossil_co2
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_cdiac_fossil_co2_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_cdiac_fossil_co2
  downstream_blocks:
  - export_cdiac_fossil_co2_build
  - export_audit
- uuid: export_cdiac_fossil_co2_build
  name: export_cdiac_fossil_co2_build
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
  - export_cdiac_fossil_co2_build
  downstream_blocks:
  - export_cdiac_fossil_co2_publish
  - export_serve
- uuid: export_cdiac_fossil_co2_publish
  name: export_cdiac_fossil_co2_publish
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
  - export_cdiac_fossil_co2_publish
  downstream_blocks:
  - export_drop_staging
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
callbacks:
- uuid: record_failure
  name: record_failure
  type: callback
  language: python
  upstream_blocks:
  - load_catalog
  - export_registry
  - load_cdiac_fossil_co2_raw
  - transform_cdiac_fossil_co2
  - export_staging
  - export_cdiac_fossil_co2_build
  - export_audit
  - export_cdiac_fossil_co2_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
