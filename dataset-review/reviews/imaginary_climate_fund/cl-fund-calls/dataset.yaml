# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.finance_opportunity
child_tables: [modelled.finance_opportunity_action]
columns:
  opportunity_id: {from: ref}
  title: {from: title}
  country_code: {value: CL}
  instrument: {from: type, map: {Grant: grant, Technical assistance: technical_assistance}}
  status: {from: stage, map: {Announced: upcoming, Accepting proposals: open, Ended: closed}}
  sectors: {from: themes}
  applicants: {from: applicants}
  amount_max: {from: ceiling_usd}
  currency: {value: USD}
  closes_on: {from: deadline}
  # The transformer keeps the calls for Chile, and turns these into extras.
  countries: {from: countries, type: json}
  window: {from: window, type: text}
