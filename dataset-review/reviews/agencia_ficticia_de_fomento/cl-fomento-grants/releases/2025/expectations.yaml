# yaml-language-server: $schema=../../../../../schemas/expectations.json
table: modelled.finance_opportunity
partition_by: status
structural:
  primary_key: [opportunity_id]
  required_not_null: [title, country_code, instrument, status, sectors, applicants, currency]
invariants:
  value_sets:
    instrument: [grant, loan, guarantee, technical_assistance]
    status: [upcoming, open, closed]
    sectors: [energy, nature, transport, waste, water]
    applicants: [business, community, local_government, regional_government]
  ranges:
    amount_max: {min: 1}
  row_rules:
    - {name: it opens before it closes, sql: opens_on <= closes_on}
plausibility:
  drift: {row_count: 0.5}
profile:
  categorical: [instrument]
  numeric: [amount_max]
  dates: [closes_on]
---
table: modelled.finance_opportunity_action
structural:
  primary_key: [opportunity_id, action_id]
  required_not_null: [action_name, sector]
  foreign_keys:
    - {column: opportunity_id, references: modelled.finance_opportunity.opportunity_id}
profile:
  categorical: [action_id]
