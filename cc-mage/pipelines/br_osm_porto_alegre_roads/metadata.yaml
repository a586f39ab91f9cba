uuid: br_osm_porto_alegre_roads
name: br_osm_porto_alegre_roads
type: python
description: Ships porto-alegre-roads into modelled.ways_base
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
  - load_porto_alegre_roads_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_porto_alegre_roads_raw
  name: load_porto_alegre_roads_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_porto_alegre_roads
- uuid: transform_porto_alegre_roads
  name: transform_porto_alegre_roads
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_porto_alegre_roads_raw
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_porto_alegre_roads
  downstream_blocks:
  - export_porto_alegre_roads_build
  - export_audit
- uuid: export_porto_alegre_roads_build
  name: export_porto_alegre_roads_build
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
  - export_porto_alegre_roads_build
  downstream_blocks:
  - export_porto_alegre_roads_publish
  - export_serve
- uuid: export_porto_alegre_roads_publish
  name: export_porto_alegre_roads_publish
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
  - export_porto_alegre_roads_publish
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
  - load_porto_alegre_roads_raw
  - transform_porto_alegre_roads
  - export_staging
  - export_porto_alegre_roads_build
  - export_audit
  - export_porto_alegre_roads_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
