# Names in common use that no list has. Model-labelled: check these when reviewing a release.
aliases:
  - {type: provincia, name: Aosta, code: "007"}
  - {type: provincia, name: Reggio Emilia, code: "035"}
  - {type: provincia, name: Reggio di Calabria, code: "080"}
  - {type: provincia, name: Monza e Brianza, code: "108"}
  - {type: provincia, name: Olbia-Tempio, code: "104"}
  - {type: provincia, name: Ogliastra, code: "105"}
  - {type: provincia, name: Medio Campidano, code: "106"}
  - {type: provincia, name: Carbonia-Iglesias, code: "107"}
