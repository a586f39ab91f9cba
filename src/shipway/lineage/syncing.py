"""Registers releases' files, tables and lineage in OpenMetadata, and pulls descriptions and tags back."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from shipway.catalog.model import fingerprint
from shipway.errors import ShipwayError
from shipway.lineage.graph import Node, lineage, nodes
from shipway.lineage.holdings import query
from shipway.lineage.openmetadata import Entity, OpenMetadata, Unreachable, qualified
from shipway.warehouse.database import Database, relation

SERVICE = "shipway"
CLASSIFICATION = "Shipway"
TABLE_TYPES = {"view": "View", "mapping": "View", "materialized view": "MaterializedView"}
DATA_TYPES = {
    "text": "TEXT",
    "bigint": "BIGINT",
    "integer": "INT",
    "numeric": "NUMERIC",
    "real": "FLOAT",
    "double precision": "DOUBLE",
    "boolean": "BOOLEAN",
    "date": "DATE",
    "timestamp without time zone": "TIMESTAMP",
    "timestamp with time zone": "TIMESTAMPZ",
    "jsonb": "JSON",
    "uuid": "UUID",
    "geometry": "GEOMETRY",
}


def sync(database: Database, datasets: set[str] | None = None) -> dict[str, str | None]:
    """The loaded datasets among those named, or all. Returns each one's error, or None, and records it."""
    server = OpenMetadata()
    errors: dict[str, str | None] = {}
    outage: str | None = None
    for dataset in [row.dataset for row in database.run(query("current_releases"))]:
        if datasets is not None and dataset not in datasets:
            continue
        error = outage
        if not outage:
            # Not in a transaction: that would hold locks on the tables for as long as the server takes.
            database.run("SELECT pg_advisory_lock(hashtextextended('shipway:openmetadata', 0))")
            try:
                _Sync(database, server).dataset(dataset)
            except ShipwayError as failure:
                error = str(failure).replace("\0", "")
                outage = error if isinstance(failure, Unreachable) else None
            finally:
                database.run("SELECT pg_advisory_unlock_all()")
        database.run(query("note_sync"), dataset=dataset, error=error)
        errors[dataset] = error
    return errors


@dataclass(frozen=True)
class _Sync:
    database: Database
    server: OpenMetadata

    def dataset(self, dataset: str) -> None:
        current = {row.dataset: row.release_id for row in self.database.run(query("current_releases"))}
        table_tags = dict(self.database.run(query("quality_tags"), release_ids=list(current.values())))
        bronze = "SELECT tag FROM datastore.quality WHERE layer = 'bronze' AND release_id = {id}"
        file_tag = self.database.value(bronze, id=current[dataset])
        edges = lineage(self.database, current[dataset])
        urls = {after: before.name for before, after in edges if before.kind == "source"}
        references = {}
        for node in nodes(edges):
            if node.kind in ("file", "tidy"):
                tag = file_tag if node.dataset == dataset else None
                references[node] = {"type": "container", "id": self.file(node, urls.get(node), tag)["id"]}
            elif node.kind == "pipeline":
                references[node] = {"type": "pipeline", "id": self.pipeline(node)["id"]}
            elif node.kind != "source" and (types := self.database.column_types(node.name)):
                references[node] = {"type": "table", "id": self.table(node, types, table_tags.get(node.name))["id"]}
        for before, after in edges:
            if before in references and after in references:
                self.server.put("lineage", {"edge": {"fromEntity": references[before], "toEntity": references[after]}})

    def file(self, node: Node, source_url: str | None, tag: str | None) -> Entity:
        self.server.ensure("services/storageServices", SERVICE, {"name": SERVICE, "serviceType": "S3"})
        path = PurePosixPath(node.name)
        name = f"{re.sub(r'[^A-Za-z0-9_-]', '_', path.name)[:100]}-{fingerprint(node.name)[:12]}"
        known = self.server.find("containers", qualified(SERVICE, name), "tags,owners")
        ours = f"As retrieved. SHA-256 {node.sha256}" if node.sha256 else "The tidy copy that the pipeline reads."
        request = {
            "name": name,
            "displayName": node.name.split("/", 3)[3],
            "service": SERVICE,
            "description": known.get("description") or ours,
            "fullPath": node.name,
            "sourceUrl": source_url,
            "numberOfObjects": 1,
        }
        return self.tagged("containers", request, known, tag)

    def pipeline(self, node: Node) -> Entity:
        self.server.ensure("services/pipelineServices", SERVICE, {"name": SERVICE, "serviceType": "CustomPipeline"})
        return self.server.ensure("pipelines", qualified(SERVICE, node.name), {"name": node.name, "service": SERVICE})

    def table(self, node: Node, types: dict[str, str], tag: str | None) -> Entity:
        database, (schema, name) = self.database.connection.info.dbname, node.name.split(".")
        in_database, in_schema = qualified(SERVICE, database), qualified(SERVICE, database, schema)
        self.server.ensure("services/databaseServices", SERVICE, {"name": SERVICE, "serviceType": "Postgres"})
        self.server.ensure("databases", in_database, {"name": database, "service": SERVICE})
        self.server.ensure("databaseSchemas", in_schema, {"name": schema, "database": in_database})
        known = self.server.find("tables", f"{in_schema}.{name}", "columns,tags,owners")
        theirs = {"": known} | {column["name"]: column for column in known.get("columns", [])}
        ours = self.descriptions(node.name)
        self.pull(node.name, theirs, ours)

        def written(part: str) -> Entity:
            found = theirs.get(part, {})
            return {"description": found.get("description") or ours.get(part), "tags": found.get("tags", [])}

        columns = [
            {"name": column, "dataType": DATA_TYPES.get(kind, "UNKNOWN"), "dataTypeDisplay": kind, **written(column)}
            for column, kind in types.items()
        ]
        request = {
            "name": name,
            "databaseSchema": in_schema,
            "tableType": TABLE_TYPES.get(node.kind, "Regular"),
            "description": written("")["description"],
            "columns": columns,
        }
        return self.tagged("tables", request, known, tag)

    def descriptions(self, table: str) -> dict[str, str | None]:
        """Shipway's own, by column, with the table's under the empty name."""
        comments = self.database.run(
            "SELECT attname, col_description(attrelid, attnum) FROM pg_attribute WHERE attrelid = to_regclass({table})",
            table=self.database.text(relation(table)),
        )
        declared = (
            "SELECT declaration #>> ARRAY['table', 'description'] FROM shipway.managed_table WHERE table_name = {t}"
        )
        return {"": self.database.value(declared, t=table), **dict(comments)}

    def pull(self, table: str, theirs: dict[str, Entity], ours: dict[str, str | None]) -> None:
        with self.database.transaction():
            self.database.run("DELETE FROM shipway.openmetadata_note WHERE table_name = {table}", table=table)
            for part, entity in theirs.items():
                text = entity.get("description") if entity.get("description") != ours.get(part) else None
                if (tags := [label["tagFQN"] for label in _peoples_tags(entity)]) or text:
                    note = "INSERT INTO shipway.openmetadata_note VALUES ({table}, {part}, {text}, {tags})"
                    self.database.run(note, table=table, part=part, text=text, tags=tags)

    def tagged(self, collection: str, request: Entity, known: Entity, tag: str | None) -> Entity:
        """Saves the entity. Its quality tag is replaced, and other tags stay."""
        kept = {key: known.get(key) for key in ("tags", "owners", "displayName")}  # a PUT can clear what it omits
        entity = self.server.put(collection, kept | request)
        name = f"{CLASSIFICATION}.{tag}"
        wanted = [*_peoples_tags(known), _label(name)]
        if tag and {label["tagFQN"] for label in known.get("tags") or []} != {label["tagFQN"] for label in wanted}:
            about = "The outcome of Shipway's checks on the last load."
            self.server.ensure("classifications", CLASSIFICATION, {"name": CLASSIFICATION, "description": about})
            self.server.ensure("tags", name, {"name": tag, "classification": CLASSIFICATION, "description": about})
            self.server.replace_tags(collection, entity, wanted)
        return entity


def _label(name: str) -> Entity:
    return {"tagFQN": name, "source": "Classification", "labelType": "Automated", "state": "Confirmed"}


def _peoples_tags(entity: Entity) -> list[Entity]:
    return [label for label in entity.get("tags") or [] if not label["tagFQN"].startswith(f"{CLASSIFICATION}.")]
