"""Refuses a territorial declaration that its table or rows cannot bear out, before anything is published."""

from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from shipway.catalog.catalog import Shipment
from shipway.catalog.problems import nearest
from shipway.catalog.territorial import Registry
from shipway.errors import ShipwayError
from shipway.reading.table import describe_row
from shipway.territories.variables import NUMBERS

DATES = ("date", "timestamp", "timestamptz")


def check(shipment: Shipment, rows: pa.Table) -> None:
    if not shipment.tables:
        return
    keys = shipment.territorial
    named: list[str | None] = [*keys.dimensions]
    named += keys.services.columns if keys.services else []
    named += keys.registry.columns if keys.registry else []
    if keys.placed:
        named += [*keys.placed.columns, keys.placed.at_column, keys.placed.area]
    if keys.codelist:
        named += [keys.codelist.code, *keys.codelist.labels.values()]
    require_columns(shipment, named, shipment.tables[0].columns, f"is not in {shipment.tables[0].table}")
    if keys.services:
        _require_types(shipment, [keys.services.latitude, keys.services.longitude], NUMBERS)
    if keys.registry:
        _check_registry(shipment, keys.registry, rows)


def require_columns(shipment: Shipment, names: Iterable[str | None], present: Iterable[str], fault: str) -> None:
    known = list(present)
    for name in names:
        if name and name not in known:
            raise _refusal(shipment, f'it names the column "{name}", which {fault}.{nearest(name, known)}')


def _require_types(shipment: Shipment, names: Iterable[str | None], types: tuple[str, ...]) -> None:
    for name in filter(None, names):
        if shipment.tables[0].columns[name].type not in types:
            raise _refusal(shipment, f'the column "{name}" must be of type {" or ".join(types)}.')


def _check_registry(shipment: Shipment, registry: Registry, rows: pa.Table) -> None:
    from shipway.territories.sources import event_code

    def refuse(where: pa.ChunkedArray, fault: str) -> None:
        if len(lines := rows["source_row"].filter(where)):
            place = f"{shipment.recipe.file_name}, {describe_row(lines[0].as_py())}"
            raise _refusal(shipment, f"{place} {fault}. Declare a correction, a filter or the missing setting.")

    code, changes, periods = registry.levels[-1].code, registry.changes, registry.periods
    read = [code, *([changes.event, changes.date, changes.year] if changes else [])]
    require_columns(shipment, [*read, *(dict(periods).values() if periods else [])], rows.column_names, "is derived")
    refuse(rows[code].is_null(), f'has no "{code}"')
    for alias in shipment.territorial.aliases.aliases:
        if alias.type and alias.type not in [level.type for level in registry.levels]:
            raise _refusal(shipment, f'the alias "{alias.name}" is for a {alias.type}, which is not under levels.')
    if changes:
        _require_types(shipment, [changes.date], DATES)
        _require_types(shipment, [changes.year], ("integer",))
        _require_types(shipment, [changes.event], ("text",))
        for event in rows[changes.event].unique().to_pylist():
            if event_code(event or "") not in changes.kinds:
                found = pc.is_in(rows[changes.event], pa.array([event], rows[changes.event].type))
                refuse(found, f'has the event "{event or ""}", which is not under registry.changes.kinds')
        undated = rows[changes.date].is_null()
        if changes.year:
            is_a_year = pc.and_(pc.greater(rows[changes.year], 1), pc.less(rows[changes.year], 9999))
            undated = pc.and_not(undated, is_a_year.fill_null(False))
        refuse(undated, "has neither a date nor a year")
    elif periods:
        _require_types(shipment, [periods.first_day, periods.last_day], DATES)
        refuse(pc.less(rows[periods.last_day], rows[periods.first_day]), "ends before it starts")
    else:
        registry.day(shipment.version, shipment.recipe.declared_in)


def _refusal(shipment: Shipment, fault: str) -> ShipwayError:
    return ShipwayError(f"{shipment.recipe.declared_in}: {fault}\nNothing was published.")
