"""Matches a recipe to a file's headers. Every header is mapped or ignored, and every mapped one is there."""

import json
import re
from dataclasses import dataclass

from shipway.catalog.recipe import Column, Recipe, Unpivot
from shipway.errors import ShipwayError
from shipway.reading.faults import listing, quote
from shipway.reading.headers import column_names, find_header, nearest_header


@dataclass(frozen=True)
class Binding:
    found: dict[str, str]
    """Each header that the recipe uses, as it declares it, and the file's spelling of it."""
    unpivoted: dict[str, str]
    """Those of them that are unpivoted, and the value that each gives to `names_to`."""


def declared_headers(recipe: Recipe) -> list[str]:
    """The headers that the file must have."""
    headers = [column.source for column in recipe.columns.values() if column.source is not None]
    headers += recipe.unpivot.columns if recipe.unpivot else []
    named = [rule.column for rule in recipe.filters]
    named += [name for correction in recipe.corrections for name in (correction.column, *correction.where)]
    headers += [name for name in named if _is_ignored(name, recipe)]
    return list(dict.fromkeys(headers))


def _is_ignored(name: str, recipe: Recipe) -> bool:
    return name not in recipe.columns and find_header(name, recipe.ignore) is not None


def columns_fed_by(header: str, recipe: Recipe, binding: Binding) -> list[Column]:
    columns = [column for column in recipe.columns.values() if column.source == header]
    if recipe.unpivot and header in binding.unpivoted:
        columns.append(recipe.columns[recipe.unpivot.values_to])
    return columns


def bind(recipe: Recipe, headers: list[str]) -> Binding:
    _check_rules(recipe)
    declared = declared_headers(recipe)
    found = {wanted: header for wanted in declared if (header := find_header(wanted, headers))}
    # A header that one declaration spells exactly cannot also stand in for another.
    found = {wanted: header for wanted, header in found.items() if wanted == header or header not in declared}
    known = {*found.values(), *(find_header(ignored, headers) for ignored in recipe.ignore)}
    unpivoted = dict(recipe.unpivot.columns) if recipe.unpivot else {}
    new = []
    for header in headers:
        if header in known:
            continue
        if recipe.unpivot and (label := _label(header, recipe.unpivot)):
            found[header], unpivoted[header] = header, label
        else:
            new.append(header)
    absent = [wanted for wanted in declared if wanted not in found]
    if absent or new:
        raise ShipwayError(_describe_mismatch(recipe, absent, new))
    if recipe.unpivot and not unpivoted:
        raise ShipwayError(f"{recipe.file_name} has no column to unpivot.\nCorrect unpivot in {recipe.declared_in}.")
    return Binding(found, unpivoted)


def _label(header: str, unpivot: Unpivot) -> str | None:
    if unpivot.matching and (match := re.fullmatch(unpivot.matching, header, re.IGNORECASE)):
        return match[1] if match.re.groups else header
    return header if unpivot.others else None


def _check_rules(recipe: Recipe) -> None:
    named = [("filters", rule.column) for rule in recipe.filters if not _is_ignored(rule.column, recipe)]
    if unpivot := recipe.unpivot:
        named += [("unpivot", unpivot.names_to), ("unpivot", unpivot.values_to)]
    if merge := recipe.aggregate:
        named += [("aggregate", name) for name in (*merge.sum, *merge.min, *merge.max)]
    for key, name in named:
        if name not in recipe.columns or recipe.columns[name].derived:
            raise ShipwayError(
                f"{recipe.declared_in}: {key} names {quote(name)}, which is not a column of the file.\n"
                "Declare it under columns, and not as derived."
            )
    for name in merge.sum if merge else []:
        if recipe.columns[name].type not in ("integer", "numeric", "double"):
            raise ShipwayError(
                f"{recipe.declared_in}: aggregate sums {quote(name)}, which is not a number.\n"
                "Declare it as integer, numeric or double."
            )


def _describe_mismatch(recipe: Recipe, absent: list[str], new: list[str]) -> str:
    lines = []
    for wanted in absent[:12]:
        near = nearest_header(wanted, new, cutoff=0.6)
        hint = f" It has {quote(near)}: was the column renamed?" if near else ""
        lines.append(f"{recipe.file_name} has no column {quote(wanted)}.{hint}")
    if len(absent) > 12:
        lines.append(f"It lacks {len(absent) - 12} more declared columns.")
    if absent:
        lines.append(f"Correct the header under `from`, or remove the column, in {recipe.declared_in}.")
    if new:
        written = [json.dumps(header, ensure_ascii=False) for header in new]
        names = column_names([*recipe.columns, *new])[len(recipe.columns) :]
        lines += [
            f"{recipe.file_name} has {'a column that is' if len(new) == 1 else 'columns that are'} "
            f"neither mapped nor ignored: {listing(new)}.",
            f"In {recipe.declared_in}, add under columns, with the right type:",
            *(f"  {name}: {{from: {text}, type: text}}" for name, text in zip(names, written, strict=True)),
            "or add under ignore:",
            *(f"  - {text}" for text in written),
        ]
    return "\n".join(lines)
