"""Which columns of a dataset are dimensions and which are variables, and the rule that a variable probably needs."""

import re

from shipway.catalog.catalog import Shipment
from shipway.catalog.model import snake_case

NUMBERS = ("integer", "numeric", "double")
_HINTS = {
    "none": r"id|cod|code|codice|year|anno|lat|latitude|latitudine|lon|lng|longitude|longitudine|x|y|rank|flag"
    r"|min|minimum|minima|max|maximum|massima|median|mediana",
    "mean_area": r"density|densita|altitude|altitudine|elevation|temperature|temperatura|rainfall",
    "mean": r"rate|ratio|share|percent|percentage|pct|per|mean|average|avg|index|price"
    r"|tasso|quota|percentuale|media|medio|indice|prezzo|procapite|capite",
}


def aggregation_comment(name: str, column_type: str) -> str | None:
    """For `add` to put beside a drafted column that is not in the key. It is never applied unread."""
    if column_type not in NUMBERS:
        return None
    parts = snake_case(name).split("_")
    rule = next((rule for rule, hint in _HINTS.items() if any(re.fullmatch(hint, part) for part in parts)), "sum")
    return f"for Gold, perhaps aggregation: {'mean by COLUMN' if rule == 'mean' else rule}"


def dimensions(shipment: Shipment) -> list[str]:
    """What tells the rows of one territory apart."""
    declared = shipment.territorial.territory
    if not declared:
        return shipment.tables[0].key
    if shipment.territorial.services:
        return []
    named = dict.fromkeys([*shipment.tables[0].key, *filter(None, [declared.at_column])])
    return [name for name in named if name not in declared.columns]


def variables(shipment: Shipment) -> dict[str, str]:
    """Each column that the dataset fills and that identifies nothing, with its type."""
    territorial, table = shipment.territorial, shipment.tables[0]
    taken = {*table.key, *dimensions(shipment)}
    taken.update(territorial.territory.columns if territorial.territory else [])
    taken.update(territorial.services.columns if territorial.services else [])
    filled = [name for name in table.columns if name in shipment.recipe.columns and name not in taken]
    return {name: table.columns[name].type for name in filled}
