uuid: stock
name: stock
type: python
blocks:
- {uuid: load, name: load, type: data_loader, language: python, upstream_blocks: [], downstream_blocks: [stage]}
- {uuid: stage, name: stage, type: data_exporter, language: python, upstream_blocks: [load], downstream_blocks: [publish]}
- uuid: publish
  name: publish
  type: data_exporter
  language: sql
  upstream_blocks: [stage]
  downstream_blocks: []
  configuration: {data_provider: postgres, data_provider_profile: default, use_raw_sql: true, disable_query_preprocessing: true}
