# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.finance_opportunity
child_tables: [modelled.finance_opportunity_action]
read: {decimal: comma, date_order: dmy}
columns:
  opportunity_id: {from: Código}
  title: {from: Nombre}
  country_code: {value: CL}
  instrument: {value: grant}
  status: {from: Estado, map: {Próximo: upcoming, Abierto: open, Cerrado: closed}}
  amount_max: {from: Monto máximo (CLP), missing: [Por definir]}
  currency: {value: CLP}
  opens_on: {from: Apertura}
  closes_on: {from: Cierre}
  # The transformer turns these into sectors, applicants and extras.
  sector_labels: {from: Sectores, type: text}
  applicant_labels: {from: Beneficiarios, type: text}
  region: {from: Región, type: text}
