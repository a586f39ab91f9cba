# Model-labelled: check these when reviewing a release.
aliases:
  - {name: CHI, code: GGY_JEY}
entities:
  GGY_JEY: Channel Islands
  XKX: Kosovo
