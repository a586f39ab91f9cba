# yaml-language-server: $schema=../../../schemas/dataset.json
columns:
  sector: {from: "sector", type: text}
  action_id: {from: "action_id", type: text}
  action_name: {from: "action_name", type: text}
