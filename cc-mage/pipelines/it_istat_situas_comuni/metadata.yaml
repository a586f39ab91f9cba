uuid: it_istat_situas_comuni
name: it_istat_situas_comuni
type: python
description: Ships istat-situas-comuni into modelled.istat_situas_comuni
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
  - load_istat_situas_comuni_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_istat_situas_comuni_raw
  name: load_istat_situas_comuni_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_istat_situas_comuni
- uuid: transform_istat_situas_comuni
  name: transform_istat_situas_comuni
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_istat_situas_comuni_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_istat_situas_comuni
  downstream_blocks:
  - export_istat_situas_comuni_build
  - export_audit
- uuid: export_istat_situas_comuni_build
  name: export_istat_situas_comuni_build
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
  - export_istat_situas_comuni_build
  downstream_blocks:
  - export_istat_situas_comuni_publish
  - export_serve
- uuid: export_istat_situas_comuni_publish
  name: export_istat_situas_comuni_publish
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
  - export_istat_situas_comuni_publish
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
  - load_istat_situas_comuni_raw
  - transform_istat_situas_comuni
  - export_staging
  - export_istat_situas_comuni_build
  - export_audit
  - export_istat_situas_comuni_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
