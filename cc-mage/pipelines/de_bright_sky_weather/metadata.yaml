uuid: de_bright_sky_weather
name: de_bright_sky_weather
type: python
description: Ships bright-sky-weather into modelled.weather
run_pipeline_in_one_process: true
blocks:
- uuid: load_fetch
  name: load_fetch
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks: []
  downstream_blocks:
  - load_catalog
- uuid: load_catalog
  name: load_catalog
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_fetch
  downstream_blocks:
  - export_registry
  - load_bright_sky_weather_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_bright_sky_weather_raw
  name: load_bright_sky_weather_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_bright_sky_weather
- uuid: transform_bright_sky_weather
  name: transform_bright_sky_weather
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_bright_sky_weather_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_bright_sky_weather
  downstream_blocks:
  - export_bright_sky_weather_build
  - export_audit
- uuid: export_bright_sky_weather_build
  name: export_bright_sky_weather_build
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
  - export_bright_sky_weather_build
  downstream_blocks:
  - export_bright_sky_weather_publish
  - export_serve
- uuid: export_bright_sky_weather_publish
  name: export_bright_sky_weather_publish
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
  - export_bright_sky_weather_publish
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
  - load_bright_sky_weather_raw
  - transform_bright_sky_weather
  - export_staging
  - export_bright_sky_weather_build
  - export_audit
  - export_bright_sky_weather_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
conditionals:
- uuid: if_there_is_news
  name: if_there_is_news
  type: conditional
  language: python
  upstream_blocks:
  - load_catalog
  downstream_blocks: []
