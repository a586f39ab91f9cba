# yaml-language-server: $schema=../schemas/table.json
table: modelled.finance_opportunity_action
description: The climate actions that an opportunity can pay for. Join on release_id and opportunity_id.
key: [opportunity_id, action_id]
columns:
  opportunity_id: {type: text}
  action_id: {type: text}
  action_name: {type: text}
  sector: {type: text, description: The opportunity's sector that leads to this action}
