uuid: it_mimit_fuel_stations
name: it_mimit_fuel_stations
type: python
description: Ships mimit-fuel-stations into modelled.mimit_fuel_stations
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
  - load_mimit_fuel_stations_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_mimit_fuel_stations_raw
  name: load_mimit_fuel_stations_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_mimit_fuel_stations
- uuid: transform_mimit_fuel_stations
  name: transform_mimit_fuel_stations
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_mimit_fuel_stations_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_mimit_fuel_stations
  downstream_blocks:
  - export_mimit_fuel_stations_build
  - export_audit
- uuid: export_mimit_fuel_stations_build
  name: export_mimit_fuel_stations_build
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
  - export_mimit_fuel_stations_build
  downstream_blocks:
  - export_mimit_fuel_stations_publish
  - export_serve
- uuid: export_mimit_fuel_stations_publish
  name: export_mimit_fuel_stations_publish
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
  - export_mimit_fuel_stations_publish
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
  - load_mimit_fuel_stations_raw
  - transform_mimit_fuel_stations
  - export_staging
  - export_mimit_fuel_stations_build
  - export_audit
  - export_mimit_fuel_stations_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
