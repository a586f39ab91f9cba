uuid: fi_invented_helsinki_speeds
name: fi_invented_helsinki_speeds
type: python
description: Ships helsinki-speeds into modelled.helsinki_speeds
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
  - load_helsinki_speeds_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_helsinki_speeds_raw
  name: load_helsinki_speeds_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_helsinki_speeds
- uuid: transform_helsinki_speeds
  name: transform_helsinki_speeds
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_helsinki_speeds_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_helsinki_speeds
  downstream_blocks:
  - export_helsinki_speeds_build
  - export_audit
- uuid: export_helsinki_speeds_build
  name: export_helsinki_speeds_build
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
  - export_helsinki_speeds_build
  downstream_blocks:
  - export_helsinki_speeds_publish
  - export_spatial
  - export_serve
- uuid: export_helsinki_speeds_publish
  name: export_helsinki_speeds_publish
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
  - export_spatial
  - export_serve
- uuid: export_spatial
  name: export_spatial
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_audit
  - export_helsinki_speeds_publish
  downstream_blocks:
  - export_serve
- uuid: export_serve
  name: export_serve
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_audit
  - export_helsinki_speeds_publish
  - export_spatial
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
  - load_helsinki_speeds_raw
  - transform_helsinki_speeds
  - export_staging
  - export_helsinki_speeds_build
  - export_audit
  - export_helsinki_speeds_publish
  - export_serve
  - export_drop_staging
  - export_spatial
  downstream_blocks: []
