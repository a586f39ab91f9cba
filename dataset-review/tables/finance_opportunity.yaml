# yaml-language-server: $schema=../schemas/table.json
table: modelled.finance_opportunity
description: Funding that a climate project can apply for. A row's release_id tells its source.
key: [opportunity_id]
columns:
  opportunity_id: {type: text, description: "The publisher's code, unique within one release"}
  title: {type: text, description: In the publisher's language}
  country_code: {type: text, description: Where applicants are based (ISO 3166-1 alpha-2)}
  instrument: {type: text, description: "grant, loan, guarantee or technical_assistance"}
  status: {type: text, description: "upcoming, open or closed, when the release was published"}
  sectors: {type: json, description: "An array of energy, nature, transport, waste and water"}
  applicants: {type: json, description: "An array of business, community, local_government and regional_government"}
  amount_max: {type: numeric, description: "The most that one project can get, in `currency`"}
  currency: {type: text, description: ISO 4217}
  opens_on: {type: date}
  closes_on: {type: date}
  extras: {type: json, description: An object with what only this source or country has}
