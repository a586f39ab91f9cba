"""Countries, by the exact names and codes of ISO 3166-1 and a dataset's reviewed aliases."""

import pycountry

from shipway.catalog.territorial import Aliases
from shipway.errors import ShipwayError
from shipway.territories.matches import Match, Place
from shipway.territories.names import closest, fold

_NAMES = ("name", "official_name", "common_name")
_CODES = ("alpha_2", "alpha_3", "numeric")


class Countries:
    """A country's id is its alpha-3 code. An alias comes before ISO, since a publisher may mean something else."""

    def __init__(self, aliases: Aliases) -> None:
        self.labels = {country.alpha_3: country.name for country in pycountry.countries}
        self.names = {getattr(c, kind): c.alpha_3 for c in pycountry.countries for kind in _NAMES if hasattr(c, kind)}
        codes = {getattr(country, kind): country.alpha_3 for country in pycountry.countries for kind in _CODES}
        for taken in aliases.entities.keys() & codes.keys():
            raise ShipwayError(f'The entity "{taken}" of the alias file is an ISO 3166 code. Give it an id of its own.')
        self.labels |= aliases.entities
        self.names |= {label: code for code, label in aliases.entities.items()}
        codes |= {code: code for code in aliases.entities}
        self.known = {fold(spelling): code for spelling, code in (self.names | codes).items()}
        self.aliases: dict[str, str] = {}
        for alias in aliases.aliases:
            if alias.code not in codes:
                raise ShipwayError(
                    f'The alias "{alias.name}" leads to "{alias.code}", which is no ISO 3166 code.\n'
                    "Correct it, or list it under `entities` in the alias file."
                )
            if self.aliases.setdefault(fold(alias.name), codes[alias.code]) != codes[alias.code]:
                raise ShipwayError(f'The alias file gives "{alias.name}" two codes. Keep one.')

    def match(self, place: Place) -> Match:
        spelling = fold(place.code or place.name)
        if code := self.aliases.get(spelling) or self.known.get(spelling):
            return Match("alias" if spelling in self.aliases else "matched", code, self.labels[code])
        near = closest(place.name or place.code, self.names)
        return Match("unknown", suggestion=near and f"{self.names[near]} {near}")
