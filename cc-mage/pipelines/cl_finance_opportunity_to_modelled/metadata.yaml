uuid: cl_finance_opportunity_to_modelled
name: cl_finance_opportunity_to_modelled
type: python
description: Ships three invented sources into modelled.finance_opportunity and its
  child table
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
  - load_cl_fomento_grants_raw
  - load_cl_fomento_loans_raw
  - load_cl_fund_calls_raw
  - load_cl_sector_actions_raw
- uuid: export_registry
  name: export_registry
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - export_staging
- uuid: load_cl_fomento_grants_raw
  name: load_cl_fomento_grants_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_cl_fomento
- uuid: load_cl_fomento_loans_raw
  name: load_cl_fomento_loans_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_cl_fomento
- uuid: transform_cl_fomento
  name: transform_cl_fomento
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_cl_fomento_grants_raw
  - load_cl_fomento_loans_raw
  downstream_blocks:
  - transform_finance_opportunity_action
  - export_staging
- uuid: load_cl_fund_calls_raw
  name: load_cl_fund_calls_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_cl_fund_calls
- uuid: transform_cl_fund_calls
  name: transform_cl_fund_calls
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_cl_fund_calls_raw
  downstream_blocks:
  - transform_finance_opportunity_action
  - export_staging
- uuid: load_cl_sector_actions_raw
  name: load_cl_sector_actions_raw
  type: data_loader
  language: python
  configuration: {}
  upstream_blocks:
  - load_catalog
  downstream_blocks:
  - transform_finance_opportunity_action
- uuid: transform_finance_opportunity_action
  name: transform_finance_opportunity_action
  type: transformer
  language: python
  configuration: {}
  upstream_blocks:
  - load_cl_sector_actions_raw
  - transform_cl_fomento
  - transform_cl_fund_calls
  downstream_blocks:
  - export_staging
- uuid: export_staging
  name: export_staging
  type: data_exporter
  language: python
  configuration: {}
  upstream_blocks:
  - export_registry
  - transform_cl_fomento
  - transform_cl_fund_calls
  - transform_finance_opportunity_action
  downstream_blocks:
  - export_finance_opportunity_build
  - export_finance_opportunity_action_build
  - export_audit
- uuid: export_finance_opportunity_build
  name: export_finance_opportunity_build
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
- uuid: export_finance_opportunity_action_build
  name: export_finance_opportunity_action_build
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
  - export_finance_opportunity_build
  - export_finance_opportunity_action_build
  downstream_blocks:
  - export_finance_opportunity_publish
  - export_serve
- uuid: export_finance_opportunity_publish
  name: export_finance_opportunity_publish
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
  - export_finance_opportunity_publish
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
  - load_cl_fomento_grants_raw
  - load_cl_fomento_loans_raw
  - transform_cl_fomento
  - load_cl_fund_calls_raw
  - transform_cl_fund_calls
  - load_cl_sector_actions_raw
  - transform_finance_opportunity_action
  - export_staging
  - export_finance_opportunity_build
  - export_finance_opportunity_action_build
  - export_audit
  - export_finance_opportunity_publish
  - export_serve
  - export_drop_staging
  downstream_blocks: []
