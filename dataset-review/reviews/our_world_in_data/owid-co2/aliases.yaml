# Model-labelled: check these when reviewing a release.
aliases:
  - {name: ANT, code: ANHH}
  - {name: Micronesia, code: FSM}
  - {name: OWID_KOS, code: XKX}
entities:
  ANHH: Netherlands Antilles
  ANTARCTIC_FISHERIES: Antarctic fisheries
  CSHH: Czechoslovakia
  FRENCH_EQUATORIAL_AFRICA: French Equatorial Africa
  INTERNATIONAL_TRANSPORT: International transport
  KOR_PRK: United Korea
  KUWAITI_OIL_FIRES: Kuwaiti oil fires
  SUHH: USSR
  XKX: Kosovo
  YUCS: Yugoslavia
  ZANZIBAR: Zanzibar
