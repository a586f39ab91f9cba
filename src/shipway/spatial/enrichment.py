"""Compiles a dataset's operators into one query, which fills its staging table."""

import re

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.declaration import Table
from shipway.catalog.spatial import Aggregate, Normalize, Operator, RasterAggregate, SpatialAggregate
from shipway.errors import ShipwayError
from shipway.spatial.statements import blamed_on, measured, query, types_of, written
from shipway.warehouse import ledger
from shipway.warehouse.database import Database, columns, compose, listed, relation
from shipway.warehouse.encoding import column_types, definitions
from shipway.warehouse.staging import Scratch

MERGED = "merged or left out by an aggregate under enrich"
_WHOLE = ("smallint", "integer", "bigint")
_ALSO_HOLDS = {
    "bigint": _WHOLE,
    "numeric": _WHOLE,
    "double precision": (*_WHOLE, "real", "numeric"),
    "text": ("character varying",),
    "jsonb": ("json",),
}

Types = dict[str, str]


def enrich(database: Database, load: ledger.Load, table: Table) -> None:
    scratch, declared = Scratch.of(load, table), column_types(table)
    if not database.exists(scratch.unenriched):
        return
    shipments = load.plan.shipments_into(table)
    with database.transaction():
        database.run("SET LOCAL work_mem = '128MB'")
        queries = [_compile(database, shipment, table, scratch.unenriched) for shipment in shipments]
        landing = {name: kind for name, kind in declared.items() if any(name in types for _, types in queries)}
        staging = relation(scratch.staging)
        database.run("CREATE UNLOGGED TABLE {staging} ({columns})", staging=staging, columns=definitions(landing))
        for shipment, (rows, types) in zip(shipments, queries, strict=True):
            names = columns(name for name in landing if name in types)
            with blamed_on(f"The enrichment of {shipment}", _fix(shipment)):
                database.run("INSERT INTO {t} ({c}) SELECT {c} FROM {rows} AS r", t=staging, c=names, rows=rows)
            count = "SELECT count(*) FROM {t} WHERE release_id = {id}"
            before, after = (
                database.value(count, t=t, id=shipment.release_id) for t in (relation(scratch.unenriched), staging)
            )
            if before > after:
                dropped = ledger.entry(database, load.load_id, shipment.release_id).dropped
                ledger.record(database, load, shipment.release_id, dropped=dropped | {MERGED: before - after})
        database.run("DROP TABLE {name}", name=relation(scratch.unenriched))


def apply(operator: Operator, rows: Composable, types: Types) -> Composable:
    """From one bracketed query to the next."""
    when = written(operator.when) if operator.when else SQL("TRUE")
    if grouping := operator.aggregate or operator.spatial_aggregate or operator.raster_aggregate:
        chosen = compose("(SELECT * FROM {rows} AS r WHERE {when})", rows=rows, when=when)
        if isinstance(grouping, RasterAggregate):
            return _coarser(grouping, chosen)
        return _grouped(grouping, chosen, types)
    name, value = _new_value(operator, when)
    if operator.when:
        other = Identifier(name) if name in types else SQL("NULL")
        value = compose("CASE WHEN {when} THEN {value} ELSE {other} END", when=when, value=value, other=other)
    kept = columns(column for column in types if column != name)
    return compose("(SELECT {kept}, {v} AS {n} FROM {rows} AS r)", kept=kept, v=value, n=Identifier(name), rows=rows)


def _compile(database: Database, shipment: Shipment, table: Table, staged: str) -> tuple[Composable, Types]:
    rows = compose("(SELECT * FROM {t} WHERE release_id = {id})", t=relation(staged), id=shipment.release_id)
    types = read = database.column_types(staged)
    steps = shipment.spatial.enrich if shipment.tables[0] == table else []
    declared, faults = column_types(table), []
    for number, operator in enumerate(steps, 1):
        with blamed_on(f"Step {number} ({operator.name}) of the enrichment of {shipment}", _fix(shipment)):
            rows = apply(operator, rows, types)
            before, types = types, types_of(database, rows)
        later = " ".join(step.model_dump_json() for step in steps[number:]).replace("\\n", " ")
        faults += [
            f'nothing uses "{name}". To keep it, declare it under columns with its type and `derived: true`'
            for name in types
            if name not in before | declared and not re.search(rf"\b{name}\b", later, re.IGNORECASE)
        ]
    for name, kind in declared.items():
        if name in read and name not in types:
            faults.append(
                f'an aggregate leaves out "{name}". Group by it, measure it, or declare the table without it in tables/'
            )
        elif types.get(name, kind) not in (kind, *_ALSO_HOLDS.get(kind, ())):
            faults.append(
                f'"{name}" comes out as {types[name]}, but is declared as {kind}. Cast it, or change its type'
            )
    if faults:
        raise ShipwayError(f"In the enrichment of {shipment}, {'; '.join(faults)}.\n{_fix(shipment)}")
    return rows, types


def _fix(shipment: Shipment) -> str:
    return f"Correct {shipment.recipe.declared_in}. Nothing was published."


def _new_value(operator: Operator, when: Composable) -> tuple[str, Composable]:
    if derive := operator.derive:
        return derive.into, written(derive.sql)
    if point := operator.make_point:
        parts = {"x": Identifier(point.x), "y": Identifier(point.y), "srid": _srid(point.crs)}
        return point.into, compose("ST_SetSRID(ST_MakePoint({x}, {y}), {srid})", **parts)
    if move := operator.reproject:
        # Rounded as the readers round, so that the digest is the same on every machine.
        step = compose(
            "(SELECT CASE WHEN srtext LIKE 'GEOG%' THEN 1e-9 ELSE 1e-4 END FROM spatial_ref_sys WHERE srid = {srid})",
            srid=_srid(move.crs),
        )
        parts = {"c": Identifier(move.column), "srid": _srid(move.crs), "step": step}
        return move.into or move.column, compose("ST_SnapToGrid(ST_Transform({c}, {srid}), {step})", **parts)
    if snap := operator.snap_to_grid:
        return snap.into or snap.column, compose("ST_SnapToGrid({c}, {s})", c=Identifier(snap.column), s=snap.size)
    assert operator.normalize
    return operator.normalize.into or operator.normalize.column, _normalized(operator.normalize, when)


def _srid(crs: str) -> int:
    return int(crs.removeprefix("EPSG:"))


def _normalized(normalize: Normalize, when: Composable) -> Composable:
    """Where all values are equal, each gives 0. Exact statistics do not depend on the order of the rows."""
    value = Identifier(normalize.column)

    def over_all(function: str) -> Composable:
        exact = "::numeric" * (normalize.method == "z_score")
        return compose(f"({function}({{c}}{exact}) FILTER (WHERE {{when}}) OVER ())::float8", c=value, when=when)

    if normalize.method == "z_score":
        origin, spread = over_all("avg"), over_all("stddev_pop")
    else:
        origin, spread = over_all("min"), compose("{a} - {b}", a=over_all("max"), b=over_all("min"))
    return compose("coalesce(({c} - {o}) / nullif({s}, 0), {c} * 0)", c=value, o=origin, s=spread)


def _grouped(aggregate: Aggregate | SpatialAggregate, rows: Composable, types: Types) -> Composable:
    values = {"source_row": compose("min(source_row)")}
    values |= {name: measured(measure, types) for name, measure in aggregate.measures.items()}
    groups = ["release_id", *aggregate.by]
    if isinstance(aggregate, SpatialAggregate):
        shape = Identifier(aggregate.column)
        rows = compose(f"({query('grid_cells')})", rows=rows, shape=shape, size=aggregate.size)
        outline = "ST_MakeEnvelope(_x * {s}, _y * {s}, (_x + 1) * {s}, (_y + 1) * {s}, _srid)"
        values[aggregate.column] = compose(outline, s=aggregate.size)
    return compose(
        "(SELECT {kept}, {values} FROM {rows} AS r GROUP BY {groups})",
        kept=columns(groups),
        values=listed(compose("{v} AS {n}", v=value, n=Identifier(name)) for name, value in values.items()),
        rows=rows,
        groups=columns(groups + ["_x", "_y", "_srid"] * isinstance(aggregate, SpatialAggregate)),
    )


def _coarser(aggregate: RasterAggregate, rows: Composable) -> Composable:
    parts = {"rows": rows, "factor": aggregate.factor, "measure": Identifier(aggregate.column)}
    return compose(f"({query('coarser_cells')})", **parts)
