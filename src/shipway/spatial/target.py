"""The table that one job fills, which no reader sees until it is published."""

from psycopg2.sql import Composable

from shipway.spatial.job import OWN_COLUMNS, Job
from shipway.spatial.statements import types_of
from shipway.warehouse.database import Database, columns, relation
from shipway.warehouse.encoding import definitions


def create(database: Database, job: Job, types: dict[str, str]) -> None:
    """`types` are the strategy's columns after segment_id. Defaults spare sending the same ids with every row."""
    for name in {*OWN_COLUMNS, "mapping_id"} & types.keys():
        raise job.declared.refusal(f'Shipway fills in "{name}" itself. Give that column another name.')
    database.run(
        "CREATE TABLE {name} (mapping_id bigint NOT NULL DEFAULT {id} CHECK (mapping_id = {id}), "
        "release_id uuid DEFAULT {layer}, road_release_id uuid DEFAULT {roads}, {columns})",
        name=relation(job.target),
        id=job.mapping_id,
        layer=job.release_id,
        roads=job.road_release_id,
        columns=definitions({"segment_id": "uuid", **types}),
    )


def create_as(database: Database, job: Job, rows: Composable) -> list[str]:
    """From a bracketed query. Returns its columns other than segment_id."""
    types = types_of(database, rows)
    if types.pop("segment_id", None) != "uuid":
        raise job.declared.refusal("its SQL must return segment_id, which is the `id` of a segment.")
    create(database, job, types)
    insert = "INSERT INTO {name} ({names}) SELECT {names} FROM {rows} AS r"
    database.run(insert, name=relation(job.target), names=columns(["segment_id", *types]), rows=rows)
    return list(types)
