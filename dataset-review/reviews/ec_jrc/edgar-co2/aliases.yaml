# Model-labelled: check these when reviewing a release.
# The file names ANT "Curacao". The code is that of the Netherlands Antilles, and the code is followed.
aliases:
  - {name: AIR, code: INTERNATIONAL_AVIATION}
  - {name: ANT, code: ANHH}
  - {name: SEA, code: INTERNATIONAL_SHIPPING}
entities:
  ANHH: Netherlands Antilles
  CHE_LIE: Switzerland and Liechtenstein
  ESP_AND: Spain and Andorra
  FRA_MCO: France and Monaco
  INTERNATIONAL_AVIATION: International aviation
  INTERNATIONAL_SHIPPING: International shipping
  ISR_PSE: Israel and Palestine
  ITA_SMR_VAT: "Italy, San Marino and the Holy See"
  SDN_SSD: Sudan and South Sudan
  SRB_MNE: Serbia and Montenegro
