# yaml-language-server: $schema=../../../schemas/dataset.json
table: modelled.istat_situas_comuni
key: [code]
columns:
  code: {from: codice_istat, type: text, description: ISTAT code of the comune}
  name: {from: denominazione, type: text}
  cadastral_code: {from: codice_catastale, type: text, missing: [N.d., ND]}
  province: {from: provincia, type: text}
  sigla: {from: sigla_provincia, type: text}
  region_code:
    from: regione
    type: text
    map:
      Piemonte: "01"
      Valle d'Aosta/Vallée d'Aoste: "02"
      Lombardia: "03"
      Trentino-Alto Adige/Südtirol: "04"
      Veneto: "05"
      Friuli-Venezia Giulia: "06"
      Liguria: "07"
      Emilia-Romagna: "08"
      Toscana: "09"
      Umbria: "10"
      Marche: "11"
      Lazio: "12"
      Abruzzo: "13"
      Molise: "14"
      Campania: "15"
      Puglia: "16"
      Basilicata: "17"
      Calabria: "18"
      Sicilia: "19"
      Sardegna: "20"
ignore: [superficie_km2, popolazione_residente, popolazione_legale, zona_altimetrica, altitudine, comune_litoraneo,
  comune_isolano]
registry:
  country: ITA
  scheme: istat
  language: it
  complete: true
  levels:
    - {type: regione, rank: 2, code: region_code}
    - {type: provincia, rank: 3, code_prefix: 3, name: province, identifiers: {sigla: sigla}}
    - {type: comune, rank: 4, code: code, name: name, identifiers: {cadastral: cadastral_code}, permanent: cadastral}
