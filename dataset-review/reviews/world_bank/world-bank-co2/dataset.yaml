# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.emissions
unpivot: {names_to: year, values_to: kt, matching: '\d{4}', drop_missing: true}
columns:
  actor_id: {from: Country Code}
  actor_name: {from: Country Name}
  sector: {value: all}
  fuel: {value: all}
  kt: {type: numeric}
  gas: {value: co2}
  emissions_kg: {derived: true}
  bunkers_kg: {derived: true}
ignore: [Indicator Name, Indicator Code]
filters:
  - column: actor_id
    reason: Regional and income aggregates
    in: [
      AFE, AFW, ARB, CEB, CSS, EAP, EAR, EAS, ECA, ECS, EMU, EUU, FCS, HIC, HPC, IBD, IBT, IDA, IDB, IDX, INX, LAC,
      LCN, LDC, LIC, LMC, LMY, LTE, MEA, MIC, MNA, NAC, OED, OSS, PRE, PSS, PST, SAS, SSA, SSF, SST, TEA, TEC, TLA,
      TMN, TSA, TSS, UMC, WLD]
territory: {type: country, code: actor_id, into: actor_id, aliases: aliases.yaml}
