"""Drafts dataset.yaml and expectations.yaml from what a file holds."""

from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml.comments import CommentedMap

from shipway.authoring.editing import inline, quoted
from shipway.catalog.declaration import Table
from shipway.catalog.model import snake_case
from shipway.catalog.spatial import SEGMENTS
from shipway.errors import ShipwayError
from shipway.reading.survey import ColumnSurvey, Survey
from shipway.territories.variables import aggregation_comment
from shipway.warehouse.existing import TYPES, Definition

MAX_PROFILED = 20


@dataclass(frozen=True)
class Draft:
    declaration: dict[str, Any]
    expectations: dict[str, Any] | None = None
    table: dict[str, Any] | None = None
    """For tables/, where the table is a team's own."""
    notes: list[str] = field(default_factory=list)


def lookup(survey: Survey) -> Draft:
    return Draft({"columns": {column.name: _column(column, typed=True) for column in survey.columns}})


def own_table(survey: Survey, table: str, key: list[ColumnSurvey]) -> Draft:
    names = [column.name for column in key]
    types = {column.name: column.type for column in survey.columns}
    spatial = [inline([name]) for name, kind in types.items() if kind == "geometry"]
    indexes = {"indexes": inline(spatial)} if spatial else {}
    columns = CommentedMap(lookup(survey).declaration["columns"])
    for name, kind in types.items():
        if name not in names and (comment := aggregation_comment(name, kind)):
            columns.yaml_add_eol_comment(comment, name)
    declaration = {"table": table, "key": inline(names), **indexes, "columns": columns}
    return Draft(declaration, _expectations(table, types, {column.name: column for column in key}))


def roads(survey: Survey) -> Draft:
    columns = {"id": inline({"derived": True})} | {c.name: _column(c, typed=False) for c in survey.columns}
    undrawn = {"column": "geometry", "empty": True, "reason": "The file lacks the points of this stretch"}
    key = dict.fromkeys(["way_id", "way_link_index"])
    expectations = _expectations(SEGMENTS, {"length_m": "double"}, key)
    expectations["structural"]["required_not_null"] += ["id", "length_m", "geometry"]
    expectations["profile"]["categorical"] = inline(["highway"])
    return Draft({"table": SEGMENTS, "columns": columns, "filters": [inline(undrawn)]}, expectations)


def shared_table(survey: Survey, table: Table, key: list[ColumnSurvey]) -> Draft:
    mapped = _by_name(survey, list(table.columns))
    if key and len(key) != len(table.key):
        raise ShipwayError(f"The key of {table.table} is {', '.join(table.key)}. Give --key one header for each.")
    unnamed = [column for column in key if column not in (mapped.get(name) for name in table.key)]
    mapped = {name: column for name, column in mapped.items() if column not in unnamed}
    mapped |= dict(zip([name for name in table.key if mapped.get(name) not in key], unnamed, strict=False))
    types = {name: table.columns[name].type for name in mapped}
    expectations = _expectations(table.table, types, {name: mapped.get(name) for name in table.key})
    return _onto(survey, table.table, mapped, [name for name in table.key if name not in mapped], expectations)


def existing_table(survey: Survey, name: str, definition: Definition, key: list[ColumnSurvey]) -> Draft:
    """Its constraints become expectations, so that a release that would break them fails its audit."""
    theirs = {column.name: column for column in definition.columns if not column.generated}
    if theirs.pop("release_id", None) is None:
        raise ShipwayError(f"{name} has no release_id column, so Shipway cannot tell its releases apart.")
    mapped = _by_name(survey, list(theirs))
    unfilled = [n for n, column in theirs.items() if n not in mapped and column.required and not column.has_default]
    primary = [n for rule in definition.constraints if rule.kind == "p" for n in rule.names]
    row_id = next((n for n in unfilled if n in primary and theirs[n].type_name in ("uuid", "text", "varchar")), None)
    unfilled = [n for n in unfilled if n != row_id]
    types = {n: TYPES.get(column.type_name, "text") for n, column in theirs.items() if n in mapped or n in unfilled}
    rules = [rule for rule in definition.constraints if set() < set(rule.names) - {"release_id"} <= types.keys()]
    unique = [[n for n in rule.names if n != "release_id"] for rule in rules if rule.kind in ("p", "u")]
    names = {column.header: n for n, column in mapped.items()}
    if absent := [column.header for column in key if column.header not in names]:
        raise ShipwayError(f'The key header "{absent[0]}" matches no column of {name}: {", ".join(theirs)}.')
    key_names = [names[column.header] for column in key] or next(iter(unique), [])

    expectations = _expectations(name, types, {n: mapped.get(n) for n in key_names})
    structural = expectations["structural"]
    required = [*structural.get("required_not_null", []), *(n for n in types if theirs[n].required)]
    structural["required_not_null"] = inline(dict.fromkeys(required).keys())
    structural["unique"] = [inline(columns) for columns in unique if columns != key_names]
    structural["foreign_keys"] = [
        inline({"column": rule.names[0], "references": rule.refers_to})
        for rule in rules
        if rule.kind == "f" and len(rule.names) == 1
    ]
    expectations["invariants"] = {
        "row_rules": [{"name": rule.name, "sql": rule.rule} for rule in rules if rule.kind == "c"]
    }
    table = {
        "table": name,
        "existing": True,
        "key": inline(key_names),
        **({"row_id_column": row_id} if row_id else {}),
    }
    table["columns"] = {n: inline({"type": kind}) for n, kind in types.items()}
    draft = _onto(survey, name, mapped, unfilled, expectations)
    return Draft(draft.declaration, expectations, table, draft.notes)


def _onto(
    survey: Survey,
    table: str,
    mapped: dict[str, ColumnSurvey],
    unfilled: list[str],
    expectations: dict[str, Any],
) -> Draft:
    columns = {name: _column(column, typed=False) for name, column in mapped.items()}
    columns |= {name: inline({"derived": True}) for name in unfilled}
    ignored = [column.header for column in survey.columns if column not in mapped.values()]
    notes = []
    if ignored:
        notes.append(
            f"No column of {table} is named like {', '.join(ignored)}. They are under `ignore` in dataset.yaml."
        )
    if unfilled:
        notes.append(f"{table} needs {', '.join(unfilled)}. Give each a `from` or a `value` in dataset.yaml.")
    declaration = {
        "table": table,
        "columns": columns,
        **({"ignore": [quoted(h) for h in ignored]} if ignored else {}),
    }
    return Draft(declaration, expectations, notes=notes)


def _by_name(survey: Survey, names: list[str]) -> dict[str, ColumnSurvey]:
    headers = {column.name: column for column in survey.columns}
    return {name: headers[snake_case(name)] for name in names if snake_case(name) in headers}


def _column(column: ColumnSurvey, *, typed: bool) -> Any:
    declared: dict[str, Any] = {"from": quoted(column.header)}
    declared |= {"type": column.type} if typed else {}
    declared |= {"missing": inline(map(quoted, column.missing))} if column.missing else {}
    return inline(declared)


def _expectations(table: str, types: dict[str, Any], key: dict[str, ColumnSurvey | None]) -> dict[str, Any]:
    complete = [name for name, column in key.items() if not (column and column.has_blanks)]
    structural = {}
    if key and complete == list(key):
        structural["primary_key"] = inline(complete)
    if complete:
        structural["required_not_null"] = inline(complete)
    kinds = {"numeric": ("integer", "numeric", "double"), "dates": ("date", "timestamp", "timestamptz")}
    profile = {
        part: [name for name, kind in types.items() if kind in wanted][:MAX_PROFILED] for part, wanted in kinds.items()
    }
    return {
        "table": table,
        "structural": structural,
        "plausibility": {"drift": inline({"row_count": 0.25})},
        "profile": {part: inline(names) for part, names in profile.items() if names},
    }
