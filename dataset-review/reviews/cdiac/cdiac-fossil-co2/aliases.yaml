# Model-labelled: check these when reviewing a release.
# SUDAN (to 2011) and FEDERAL REPUBLIC OF GERMANY (to 1990) are ISO names, but mean other territories here.
aliases:
  - {name: "ANTIGUA & BARBUDA", code: ATG}
  - {name: "BONAIRE, SAINT EUSTATIUS, AND SABA", code: BES}
  - {name: "BOSNIA & HERZEGOVINA", code: BIH}
  - {name: CAPE VERDE, code: CPV}
  - {name: "CHINA (MAINLAND)", code: CHN}
  - {name: "DEMOCRATIC REPUBLIC OF THE CONGO (FORMERLY ZAIRE)", code: COD}
  - {name: DEMOCRATIC REPUBLIC OF VIETNAM, code: NORTH_VIETNAM}
  - {name: "EAST & WEST PAKISTAN", code: BGD_PAK}
  - {name: FAEROE ISLANDS, code: FRO}
  - {name: FEDERAL REPUBLIC OF GERMANY, code: WEST_GERMANY}
  - {name: FEDERATION OF MALAYA-SINGAPORE, code: MALAYA_SINGAPORE}
  - {name: FORMER DEMOCRATIC YEMEN, code: YDYE}
  - {name: FORMER GERMAN DEMOCRATIC REPUBLIC, code: DDDE}
  - {name: FORMER PANAMA CANAL ZONE, code: PZPA}
  - {name: FORMER YEMEN, code: NORTH_YEMEN}
  - {name: "FRANCE (INCLUDING MONACO)", code: FRA_MCO}
  - {name: HONG KONG SPECIAL ADMINSTRATIVE REGION OF CHINA, code: HKG}
  - {name: "ITALY (INCLUDING SAN MARINO)", code: ITA_SMR}
  - {name: "JAPAN (EXCLUDING THE RUYUKU ISLANDS)", code: JAPAN_WITHOUT_RYUKYU}
  - {name: LIBYAN ARAB JAMAHIRIYAH, code: LBY}
  - {name: MACAU SPECIAL ADMINSTRATIVE REGION OF CHINA, code: MAC}
  - {name: MACEDONIA, code: MKD}
  - {name: "MYANMAR (FORMERLY BURMA)", code: MMR}
  - {name: NETHERLAND ANTILLES, code: ANHH}
  - {name: NETHERLAND ANTILLES AND ARUBA, code: ABW_ANHH}
  - {name: OCCUPIED PALESTINIAN TERRITORY, code: PSE}
  - {name: "PACIFIC ISLANDS (PALAU)", code: PCHH}
  - {name: REPUBLIC OF KOREA, code: KOR}
  - {name: REPUBLIC OF SOUTH VIETNAM, code: SOUTH_VIETNAM}
  - {name: REPUBLIC OF SUDAN, code: SDN}
  - {name: SAINT HELENA, code: SHN}
  - {name: "SAINT MARTIN (DUTCH PORTION)", code: SXM}
  - {name: "SAO TOME & PRINCIPE", code: STP}
  - {name: ST. KITTS-NEVIS, code: KNA}
  - {name: ST. KITTS-NEVIS-ANGUILLA, code: AIA_KNA}
  - {name: "ST. PIERRE & MIQUELON", code: SPM}
  - {name: "ST. VINCENT & THE GRENADINES", code: VCT}
  - {name: SUDAN, code: SDN_SSD}
  - {name: SWAZILAND, code: SWZ}
  - {name: "TIMOR-LESTE (FORMERLY EAST TIMOR)", code: TLS}
  - {name: TURKEY, code: TUR}
  - {name: WALLIS AND FUTUNA ISLANDS, code: WLF}
  - {name: "YUGOSLAVIA (FORMER SOCIALIST FEDERAL REPUBLIC)", code: YUCS}
  - {name: "YUGOSLAVIA (MONTENEGRO & SERBIA)", code: SRB_MNE}
entities:
  ABW_ANHH: Netherlands Antilles and Aruba
  AIA_KNA: "Saint Kitts, Nevis and Anguilla"
  ANHH: Netherlands Antilles
  ANTARCTIC_FISHERIES: Antarctic fisheries
  BDI_RWA: Rwanda-Urundi
  BGD_PAK: East and West Pakistan
  CSHH: Czechoslovakia
  DDDE: German Democratic Republic
  FRA_MCO: France and Monaco
  FRENCH_EQUATORIAL_AFRICA: French Equatorial Africa
  FRENCH_INDO_CHINA: French Indo-China
  FRENCH_WEST_AFRICA: French West Africa
  ITA_SMR: Italy and San Marino
  JAPAN_WITHOUT_RYUKYU: Japan without the Ryukyu Islands
  KOR_PRK: United Korea
  KUWAITI_OIL_FIRES: Kuwaiti oil fires
  LEEWARD_ISLANDS: Leeward Islands
  MALAYA_SINGAPORE: Malaya and Singapore
  NORTH_VIETNAM: North Vietnam
  NORTH_YEMEN: North Yemen
  PCHH: Trust Territory of the Pacific Islands
  PENINSULAR_MALAYSIA: Peninsular Malaysia
  PZPA: Panama Canal Zone
  RHODESIA_NYASALAND: Rhodesia-Nyasaland
  RYUKYU_ISLANDS: Ryukyu Islands
  SABAH: Sabah
  SARAWAK: Sarawak
  SDN_SSD: Sudan and South Sudan
  SOUTH_VIETNAM: South Vietnam
  SRB_MNE: Serbia and Montenegro
  SUHH: USSR
  TANGANYIKA: Tanganyika
  WEST_GERMANY: West Germany
  YDYE: South Yemen
  YUCS: Yugoslavia
  ZANZIBAR: Zanzibar
