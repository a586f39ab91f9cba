# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.finance_opportunity
child_tables: [modelled.finance_opportunity_action]
read: {decimal: comma, date_order: dmy}
columns:
  opportunity_id: {from: Código}
  title: {from: Línea}
  country_code: {value: CL}
  instrument: {from: Tipo, map: {Crédito: loan, Garantía: guarantee}}
  status: {from: Estado, map: {Próximo: upcoming, Abierto: open, Cerrado: closed}}
  amount_max: {from: Tope (UF)}
  currency: {value: CLF}  # the Unidad de Fomento, Chile's inflation-indexed unit
  closes_on: {from: Cierre}
  # The transformer turns these into sectors, applicants and extras.
  sector_labels: {from: Sectores, type: text}
  applicant_labels: {from: Beneficiarios, type: text}
  annual_rate_percent: {from: Tasa anual, type: double}
  term_months: {from: Plazo (meses), type: integer}
