"""Bronze: looks at a source, and keeps in files/ whatever is new."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from psycopg2.sql import Identifier

from shipway import settings
from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.index import File
from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.results import Receipt, Retrieved
from shipway.progress import say
from shipway.storage.bucket import Bucket, file_sha256
from shipway.storage.keys import original_key
from shipway.storage.upload import store_original, upload
from shipway.warehouse import bronze
from shipway.warehouse.database import Database, relation, statement
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace, home


@dataclass(frozen=True)
class Fetched:
    outcome: bronze.Outcome
    shipment: Shipment
    """With the newest good file."""
    message: str


def upload_release(workspace: Workspace, shipment: Shipment, *, force: bool = False) -> list[str]:
    urls = upload(workspace, Bucket(settings.targets().bucket), shipment, force=force)
    with warehouse() as database:
        bronze.log_ingestion(database, shipment)
    return urls


def source_of(shipment: Shipment) -> Source:
    if shipment.source and shipment.source.templates:
        return shipment.source
    if shipment.release.source_url:
        return Source.literal(shipment.release.source_url)
    raise ShipwayError(
        f"{shipment.dataset.id} has no address to fetch. Give it a `source` in {shipment.recipe.declared_in}."
    )


@contextmanager
def retrieving(
    workspace: Workspace, database: Database, source: Source, version: str, previous: list[Receipt]
) -> Iterator[Retrieved | None]:
    """The file lasts as long as the `with` block."""
    from shipway.fetching.retrieve import retrieve

    with TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
        yield retrieve(
            source,
            Path(scratch),
            state_dir=home() / "rate-limits",
            version=version,
            previous=previous,
            column_values=partial(_column_values, workspace, database),
        )


def validators(database: Database, shipment: Shipment) -> list[Receipt]:
    """Only those of the file that is held. A 304 to any others would hide bytes that never made it."""
    last = bronze.last_retrieval(database, shipment, ("new", "unchanged"))
    is_held = last and last.file["sha256"] == shipment.release.file.sha256
    return [Receipt.model_validate(receipt) for receipt in last.receipts] if is_held else []


def refuse_unreadable(shipment: Shipment, retrieved: Retrieved) -> None:
    """An error message served as data must not become a release, or a feed's last good file."""
    from shipway.reading.tidy import write_tidy

    if not shipment.file_only:
        try:
            write_tidy(retrieved.path, shipment.recipe, retrieved.path.with_name(".trial.parquet"))
        except ShipwayError as error:
            raise ShipwayError(
                f"{retrieved.receipts[0].url} does not read as {shipment.dataset.id}:\n{error}"
            ) from None


def keep(workspace: Workspace, database: Database, shipment: Shipment, retrieved: Retrieved, file: Path) -> None:
    bucket = Bucket(settings.targets().bucket)
    store_original(workspace, bucket, shipment.dataset, shipment.release, file)
    key = original_key(shipment.dataset, shipment.release)
    if pages := retrieved.transcript:
        bucket.put_once(f"{key}.responses.zip", pages, {"sha256": file_sha256(pages)})
    with database.transaction():
        bronze.log_ingestion(database, shipment, retrieved.receipts)
        bronze.log_retrieval(database, shipment, "new", retrieved.receipts, f"{shipment}: stored {key}")


def unchanged(database: Database, shipment: Shipment, retrieved: Retrieved | None) -> Fetched:
    message = f"{shipment} is unchanged"
    bronze.log_retrieval(database, shipment, "unchanged", retrieved.receipts if retrieved else [], message)
    return Fetched("unchanged", shipment, message)


@contextmanager
def reported(database: Database, shipment: Shipment) -> Iterator[None]:
    """Sets the status to running, and logs a failure. One fetch of a dataset runs at a time."""
    lock = {"name": f"shipway:fetch:{shipment.dataset.id}"}
    database.run("SELECT pg_advisory_lock(hashtextextended({name}, 0))", **lock)
    bronze.set_status(database, shipment.dataset.id, "running")
    try:
        yield
    except BaseException as error:
        bronze.log_retrieval(database, shipment, "failed", message=str(error))
        bronze.set_status(database, shipment.dataset.id, "failed", "failed", str(error))
        raise
    finally:
        database.run("SELECT pg_advisory_unlock(hashtextextended({name}, 0))", **lock)


def newest_file(database: Database, shipment: Shipment) -> Shipment:
    """A feed, with the last file that was fetched in place of the one that the catalog records."""
    last = shipment.is_feed and bronze.last_retrieval(database, shipment, ("new",))
    return shipment.with_file(File.model_validate(last.file), last.retrieved_at.date()) if last else shipment


def fetch_feed(workspace: Workspace, database: Database, feed: Shipment) -> Fetched:
    """New bytes get a timestamped key under the one release. A source that is down leaves the last good file."""
    from shipway.fetching.retrieve import SourceDown

    with reported(database, feed):
        held = newest_file(database, feed)
        try:
            with retrieving(workspace, database, source_of(feed), feed.version, validators(database, held)) as got:
                # A file-only dataset's first fetch is announced even if the catalog knows the bytes.
                is_first = feed.file_only and held is feed
                if got is None or (got.sha256 == held.release.file.sha256 and not is_first):
                    fetched = unchanged(database, held, got)
                else:
                    refuse_unreadable(feed, got)
                    now = datetime.now(UTC)
                    stamped = f"{now:%Y%m%dT%H%M%S%f}Z_{got.name[-150:]}"
                    new = feed.with_file(
                        File(name=got.name, sha256=got.sha256, size=got.size, stored_as=stamped), now.date()
                    )
                    keep(workspace, database, new, got, got.path)
                    fetched = Fetched("new", new, f"{feed}: stored {original_key(new.dataset, new.release)}")
        except SourceDown as error:
            message = f"{error}\nUsing the last good copy of {feed}, retrieved on {held.release.retrieved_at}."
            bronze.log_retrieval(database, held, "cached", message=message)
            fetched = Fetched("cached", held, message)
        result = {"new": "stored" if feed.file_only else "fetched"}.get(fetched.outcome, fetched.outcome)
        key = original_key(feed.dataset, fetched.shipment.release)
        bronze.set_status(database, feed.dataset.id, "idle", result, fetched.message, key)
    return fetched


def _column_values(workspace: Workspace, database: Database, dataset_id: str, column: str) -> list[str]:
    """From the dataset's served release, or else its newest loaded one."""
    catalog = Catalog(settings.catalog_location(workspace))
    tables = catalog.shipment(catalog.index.dataset(dataset_id)).tables
    if not tables or column not in tables[0].columns:
        raise ShipwayError(f'{dataset_id} has no column "{column}" to take parameters from.')
    for release in database.run(statement("releases_to_build_on"), table_name=tables[0].store):
        if release.dataset == dataset_id:
            say(f"Taking {column} from {dataset_id} {release.version}")
            found = database.run(
                "SELECT DISTINCT {c}::text FROM {store} WHERE release_id = {id} AND {c} IS NOT NULL",
                c=Identifier(column),
                store=relation(release.store),
                id=release.release_id,
            )
            return sorted(value for (value,) in found)
    raise ShipwayError(f"This source takes its parameters from {dataset_id}. Run `shipway ship {dataset_id}` first.")
