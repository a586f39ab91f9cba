"""`shipway fetch` for an ordinary dataset: new bytes become the next, unapproved release."""

from datetime import date
from itertools import count
from pathlib import Path

from shipway import ingestion, settings
from shipway.authoring.add import add
from shipway.authoring.editing import catalog_lock, editing, entry_of, load_all
from shipway.authoring.request import Original, Request
from shipway.catalog.catalog import INDEX, Catalog, Shipment
from shipway.catalog.documents import parse
from shipway.catalog.index import Dataset, File
from shipway.catalog.locations import Folder
from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.results import Retrieved
from shipway.fetching.retrieve import SourceDown
from shipway.ingestion import Fetched
from shipway.progress import say
from shipway.storage import originals
from shipway.warehouse import bronze
from shipway.warehouse.database import Database
from shipway.workspace import Workspace


def fetch_release(workspace: Workspace, database: Database, latest: Shipment, version: str | None) -> Fetched:
    """`version` fills the source's {version} and names the release, which is otherwise named by the date."""
    settings.editable_catalog(workspace)
    dataset, source = latest.dataset, ingestion.source_of(latest)
    known = next((release for release in dataset.releases if release.version == version), None)
    held = latest.model_copy(update={"version": known.version}) if known else latest
    with ingestion.reported(database, held):
        try:
            previous = ingestion.validators(database, held)
            with ingestion.retrieving(workspace, database, source, version or held.version, previous) as got:
                if got is None or got.sha256 == held.release.file.sha256:
                    fetched = ingestion.unchanged(database, held, got)
                else:
                    request = Request(origin=got.name, id=dataset.id, version=version or _by_date(dataset))
                    if not known:
                        ingestion.refuse_unreadable(_as_next(workspace, latest, request.version), got)
                    fetched = _draft(workspace, database, request, source, got)
        except SourceDown as error:
            raise ShipwayError(f"{error}\n{held}, retrieved on {held.release.retrieved_at}, stays as it is.") from None
        result = "drafted" if fetched.outcome == "new" else fetched.outcome
        bronze.set_status(database, dataset.id, "idle", result, fetched.message)
    return fetched


def fetch_first(workspace: Workspace, database: Database, request: Request, source_file: Path) -> Fetched:
    """Draft a dataset from a source that one URL cannot describe, and declare that source."""
    text = source_file.read_text(encoding="utf-8-sig")
    source = parse(text, str(source_file), Source).value
    with ingestion.retrieving(workspace, database, source, request.version, []) as got:
        assert got, "only a conditional request can be answered with nothing"
        if got.name == "responses.zip" and not request.read.member:
            request = request.model_copy(update={"read": request.read.model_copy(update={"member": "*"})})
        fetched = _draft(workspace, database, request, source, got)
    declaration = settings.editable_catalog(workspace) / fetched.shipment.release.review_folder / "dataset.yaml"
    with catalog_lock(workspace), editing(declaration) as declared:
        declared["source"] = load_all(text)[0]
    return fetched


def _draft(workspace: Workspace, database: Database, request: Request, source: Source, got: Retrieved) -> Fetched:
    root, address = settings.editable_catalog(workspace), got.receipts[0].url
    is_download = bool(source.url) and len(got.receipts) == 1 and not source.headers
    file = originals.adopt(workspace, got.path)
    original = Original(file, File(name=got.name, sha256=got.sha256, size=got.size), address if is_download else None)
    for note in add(workspace, request, original).notes:
        say(note)
    if not is_download:
        with catalog_lock(workspace), editing(root / INDEX) as index:
            entry = entry_of(index, request.id, request.version)
            entry["retrieval_method"], entry["api_endpoint"] = "scrape" if source.jsf else "api", address
    catalog = Catalog(Folder(root))
    shipment = catalog.shipment(catalog.index.dataset(request.id), request.version)
    ingestion.keep(workspace, database, shipment, got, file)
    return Fetched("new", shipment, f"Drafted {shipment}. Next: shipway ship {shipment.arguments}")


def _as_next(workspace: Workspace, latest: Shipment, version: str) -> Shipment:
    """How that version would be read: without the settings that only the latest one has."""
    release = latest.release.model_copy(update={"version": version})
    dataset = latest.dataset.model_copy(update={"releases": [*latest.dataset.releases, release]})
    return Catalog(Folder(settings.editable_catalog(workspace))).shipment(dataset)


def _by_date(dataset: Dataset) -> str:
    taken, today = {release.version for release in dataset.releases}, date.today().isoformat()
    return next(name for number in count(1) if (name := today if number == 1 else f"{today}.{number}") not in taken)
