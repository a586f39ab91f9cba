"""The strategies that PostgreSQL runs: attribute_join, sql_template and custom."""

import re
from typing import Any

from psycopg2.sql import SQL, Composable, Identifier

from shipway.catalog.problems import nearest
from shipway.spatial import target
from shipway.spatial.job import Filled, Job
from shipway.spatial.statements import query, written
from shipway.warehouse.database import Database, compose, listed, relation


def attribute_join(database: Database, job: Job) -> Filled:
    for column in (*job.mapping.match.values(), *job.carried.values()):
        job.type_of(column)
    rows = compose(
        "(SELECT segment.id AS segment_id, {carried} FROM {segments} AS segment JOIN {features} AS feature ON {equal})",
        carried=listed(
            compose("feature.{c} AS {n}", c=Identifier(column), n=Identifier(name))
            for name, column in job.carried.items()
        ),
        segments=job.segments,
        features=job.features,
        equal=SQL(" AND ").join(
            compose("segment.{a} = feature.{b}", a=Identifier(ours), b=Identifier(theirs))
            for ours, theirs in job.mapping.match.items()
        ),
    )
    return _fill(database, job, rows, job.key)


def sql_template(database: Database, job: Job) -> Filled:
    """Other braces, such as those of an array or of JSON, are left as they are."""
    values = _placeholders(database, job)
    values |= {name: database.text(compose("{value}", value=value)) for name, value in job.mapping.parameters.items()}

    def fill_in(found: re.Match[str]) -> str:
        if found[1] and found[1] not in values:
            raise job.declared.refusal(f"its SQL has the unknown placeholder {found[0]}.{nearest(found[1], values)}")
        return values[found[1]] if found[1] else found[0]

    sql = re.sub(r"'[^']*'|--.*|\{([A-Za-z_]\w*)\}", fill_in, job.mapping.sql or "")
    return _fill(database, job, written(sql), None)


def custom(database: Database, job: Job) -> Filled:
    script, _, name = (job.mapping.function or "").partition(":")
    placeholders = _placeholders(database, job)
    module: dict[str, Any] = {"__name__": "shipway_dataset_mapping"}
    try:
        exec(compile(job.declared.function_code or "", script, "exec"), module)
        sql = module[name](**placeholders, **job.mapping.parameters) if name in module else None
    except Exception as error:  # the user's code can raise anything
        raise job.declared.refusal(f"{script} raised {type(error).__name__}: {error}") from None
    if not isinstance(sql, str):
        raise job.declared.refusal(f"{script} must define a function {name} that returns SQL as a string.")
    return _fill(database, job, written(sql), None)


def _placeholders(database: Database, job: Job) -> dict[str, str]:
    return {
        "segments": database.text(job.segments),
        "features": database.text(job.features),
        "metric_srid": str(database.value(query("metric_srid"), segments=job.segments)),
    }


def _fill(database: Database, job: Job, rows: Composable, key: list[str] | None) -> Filled:
    names = target.create_as(database, job, rows)
    found = database.row(
        query("count_result"),
        result=relation(job.target),
        segments=job.segments,
        has_value=SQL(" OR ").join(compose("result.{c} IS NOT NULL", c=Identifier(c)) for c in names or ["segment_id"]),
    )
    if found.strays:
        raise job.declared.refusal(
            f"{found.strays:,} rows have a segment_id that is not the `id` of one of its segments."
        )
    return Filled(found.row_count, found.covered, key)
