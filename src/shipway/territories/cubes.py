"""Drafts the declaration of an SDMX dataflow's fact table from its data structure."""

from typing import Any

from shipway.catalog.model import snake_case
from shipway.fetching.sdmx_structure import DataStructure


def declaration(structure: DataStructure, *, yearly: bool) -> dict[str, Any]:
    """For SDMX-CSV. Codes are text, whatever they look like, and the dimensions with time are the key."""
    time = [structure.time_dimension] if structure.time_dimension else []
    key = [*(dimension.id for dimension in structure.dimensions), *time]
    types = dict.fromkeys(key, "text") | dict.fromkeys(time if yearly else [], "integer") | {"OBS_VALUE": "numeric"}
    types |= {attribute.id: "text" for attribute in structure.attributes}
    return {
        "key": [snake_case(header) for header in key],
        "columns": {snake_case(header): {"from": header, "type": kind} for header, kind in types.items()},
        "ignore": ["DATAFLOW"],
        "dimensions": {snake_case(part.id): part.codelist.id for part in structure.dimensions if part.codelist},
    }
