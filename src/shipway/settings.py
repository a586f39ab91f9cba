"""Settings, from the environment or else the workspace's .env."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from shipway.errors import ShipwayError
from shipway.workspace import Workspace

if TYPE_CHECKING:
    from shipway.catalog.locations import Location


@dataclass(frozen=True)
class Targets:
    database_url: str = field(repr=False)
    bucket: str


def load_dotenv(workspace: Workspace) -> None:
    file = workspace.root / ".env"
    if file.is_file():
        import dotenv

        dotenv.load_dotenv(file, interpolate=False)


def configured_targets() -> Targets | None:
    """None where neither is set, which asks for the local services."""
    url, bucket = os.environ.get("SHIPWAY_DATABASE_URL"), os.environ.get("SHIPWAY_BUCKET")
    if url and bucket:
        return Targets(url, bucket.removeprefix("s3://").rstrip("/"))
    if url or bucket:
        given, missing = ("DATABASE_URL", "BUCKET") if url else ("BUCKET", "DATABASE_URL")
        raise ShipwayError(
            f"SHIPWAY_{given} is set but SHIPWAY_{missing} is not, in the environment or .env.\n"
            "Set both to use your own services, or neither to use the local ones."
        )
    return None


def targets() -> Targets:
    if found := configured_targets():
        return found
    raise ShipwayError(
        "SHIPWAY_DATABASE_URL and SHIPWAY_BUCKET are not set. Start Mage with `shipway up`, or set both."
    )


def allowed_buckets() -> list[str]:
    """The buckets that a request may name."""
    return [targets().bucket, *os.environ.get("SHIPWAY_ALLOWED_BUCKETS", "").replace(",", " ").split()]


def mirror(workspace: Workspace) -> Path | None:
    chosen = os.environ.get("SHIPWAY_MIRROR")
    if not chosen:
        return None
    for folder in (Path(chosen).expanduser(), workspace.root / chosen):
        if folder.is_dir():
            return folder
    raise ShipwayError(f"SHIPWAY_MIRROR is {chosen}, which is not a folder.")


def catalog_location(workspace: Workspace) -> "Location":
    from shipway.catalog.locations import GITHUB, Folder, GitHub, Prefix

    address = os.environ.get("SHIPWAY_CATALOG") or "dataset-review"
    if github := GITHUB.fullmatch(address):
        return GitHub(github, os.environ.get("SHIPWAY_CATALOG_TOKEN"))
    if catalog_is_in_s3():
        from shipway.storage.bucket import s3_client

        return Prefix(s3_client(), address.rstrip("/"))
    folder = workspace.root / Path(address).expanduser()
    if not folder.is_dir():
        raise ShipwayError(
            f"There is no catalog at {folder}. Set SHIPWAY_CATALOG to a dataset-review folder, an s3:// URL "
            "or github:OWNER/REPOSITORY@REF."
        )
    return Folder(folder)


def catalog_folder(workspace: Workspace) -> Path | None:
    """The catalog's folder, or None where it is remote and so cannot be edited from here."""
    from shipway.catalog.locations import Folder

    location = catalog_location(workspace)
    return location.root if isinstance(location, Folder) else None


def editable_catalog(workspace: Workspace) -> Path:
    if folder := catalog_folder(workspace):
        return folder
    raise ShipwayError("This command edits the catalog, and SHIPWAY_CATALOG is remote. Run it in a checkout.")


def catalog_is_in_s3() -> bool:
    return os.environ.get("SHIPWAY_CATALOG", "").startswith("s3://")
