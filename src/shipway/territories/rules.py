"""The SQL of each aggregation rule, over the rows that land on one territory."""

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.catalog import Shipment
from shipway.catalog.problems import nearest
from shipway.errors import ShipwayError
from shipway.territories.variables import NUMBERS, aggregation_comment, variables
from shipway.warehouse.database import compose
from shipway.warehouse.encoding import SQL_TYPES

_FIRST = "(array_agg({v} ORDER BY src._start DESC, src._code DESC, src.source_row DESC))[1]"
_RULES = {
    "sum": "sum({v})::{type}",
    "mean": "avg({v})",
    "weighted": "CASE WHEN count({v}) = 1 THEN min({v}) WHEN count({v}) = count({v} * {w}) THEN "
    "sum({v}::{wide} * {w}) / nullif(sum({w}) FILTER (WHERE {v} IS NOT NULL), 0) END",
    "last": _FIRST,
    "none": f"CASE WHEN count(*) = 1 AND max(src._members) <= 1 THEN {_FIRST} END",
}


def declared_rules(shipment: Shipment) -> dict[str, str]:
    """Each variable that Gold takes: every number, and any other column that declares a rule."""
    types, columns = variables(shipment), shipment.recipe.columns
    if silent := [name for name, kind in types.items() if kind in NUMBERS and not columns[name].aggregation]:
        lines = [f"  {name}: {aggregation_comment(name, types[name])}" for name in silent]
        raise _refusal(shipment, "\n".join(["these variables have no rule, and a summed rate would be wrong.", *lines]))
    rules = {name: rule for name in types if (rule := columns[name].aggregation)}
    if not rules:
        raise _refusal(shipment, "no column outside the key has an `aggregation`.")
    return rules


def aggregate(shipment: Shipment, name: str, rule: str) -> Composable:
    types = {column: declared.type for column, declared in shipment.tables[0].columns.items()}
    numbers = [column for column, kind in types.items() if kind in NUMBERS]
    if name not in numbers and rule not in ("last", "none"):
        raise _refusal(shipment, f'"{name}" is {types[name]}, so its rule can only be last or none.')
    weight = rule.partition(" by ")[2]
    if rule == "mean_area":
        weight = getattr(shipment.territorial.territory, "area", None) or ""
        if not weight:
            raise _refusal(shipment, f'"{name}" is weighted by area, but territory.area names no column.')
    if weight and weight not in numbers:
        raise _refusal(shipment, f'"{name}" is weighted by "{weight}", which is no number.{nearest(weight, numbers)}')
    sql = compose(
        _RULES["weighted" if weight else rule],
        v=Identifier("src", name),
        w=Identifier("src", weight or name),
        type=SQL(SQL_TYPES[types[name]]),
        wide=SQL("double precision" if types[name] == "double" else "numeric"),
    )
    is_exact_mean = rule.startswith("mean") and "double" not in (types[name], types[weight or name])
    return compose("trim_scale({mean})", mean=sql) if is_exact_mean else sql


def _refusal(shipment: Shipment, fault: str) -> ShipwayError:
    return ShipwayError(
        f"{shipment.recipe.declared_in}: {fault}\nCorrect that, and run `shipway ship {shipment.arguments}` again."
    )
