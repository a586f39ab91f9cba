# Model-labelled: check these when reviewing a release.
aliases:
  - {name: "Bonaire, Saint Eustatius and Saba", code: BES}
  - {name: Bunkers, code: INTERNATIONAL_TRANSPORT}
  - {name: Cape Verde, code: CPV}
  - {name: Democratic Republic of the Congo, code: COD}
  - {name: Faeroe Islands, code: FRO}
  - {name: "Macedonia (Republic of)", code: MKD}
  - {name: Occupied Palestinian Territory, code: PSE}
  - {name: Saint Helena, code: SHN}
  - {name: Swaziland, code: SWZ}
  - {name: Turkey, code: TUR}
  - {name: Wallis and Futuna Islands, code: WLF}
entities:
  INTERNATIONAL_TRANSPORT: International transport
  XKX: Kosovo
