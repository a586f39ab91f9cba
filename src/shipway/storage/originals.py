"""Finds a publisher's bytes by their checksum, and keeps a local copy of what `add` was given."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from shipway import settings
from shipway.catalog.index import Dataset, Release
from shipway.errors import ShipwayError
from shipway.progress import say
from shipway.storage.bucket import Bucket, file_sha256
from shipway.storage.keys import original_key
from shipway.workspace import Workspace, home


def keep(workspace: Workspace, file: Path) -> Path:
    """Copy a file to the local state, under its checksum. The user is then free to overwrite theirs."""
    with TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
        return adopt(workspace, Path(shutil.copyfile(file, Path(scratch) / "copy")))


def download(workspace: Workspace, url: str) -> tuple[Path, str]:
    """The kept file, and the publisher's name for it."""
    from shipway.catalog.source import Source
    from shipway.fetching.retrieve import retrieve

    source = Source.literal(url)  # refuses a secret before anything prints it
    say(f"Downloading {url}")
    with TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
        retrieved = retrieve(source, Path(scratch), state_dir=home() / "rate-limits")
        assert retrieved, "only a conditional request can be answered with nothing"
        return adopt(workspace, retrieved.path), retrieved.name


def find(workspace: Workspace, bucket: Bucket | None, dataset: Dataset, release: Release) -> Path:
    """Look on this machine, then in the bucket, and only then ask the publisher."""
    wanted = release.file
    for file in _local_candidates(workspace, release):
        if file.is_file() and file.stat().st_size == wanted.size and file_sha256(file) == wanted.sha256:
            return file
    key = original_key(dataset, release)
    if bucket and bucket.metadata(key) is not None:
        with TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
            bucket.download(key, Path(scratch) / "copy")
            file, origin = adopt(workspace, Path(scratch) / "copy"), bucket.url(key)
    elif release.source_url and release.retrieval_method in (None, "download"):
        file, origin = download(workspace, release.source_url)[0], release.source_url
    else:
        raise ShipwayError(
            f"Cannot find {wanted.name} for {dataset.id} {release.version} (SHA-256 {wanted.sha256}) in the "
            "workspace or the bucket.\nSet SHIPWAY_MIRROR to a folder that holds it."
        )
    if file.name != wanted.sha256:
        raise ShipwayError(
            f"{origin} is not the file that the catalog records for {dataset.id} {release.version}: its SHA-256 "
            f"is {file.name}, not {wanted.sha256}.\nSet SHIPWAY_MIRROR to a folder with the recorded file, "
            "or add the new bytes as another version."
        )
    return file


def adopt(workspace: Workspace, file: Path) -> Path:
    return file.replace(workspace.private("originals") / file_sha256(file))


def _local_candidates(workspace: Workspace, release: Release) -> Iterator[Path]:
    yield workspace.private("originals") / release.file.sha256
    if release.file.local_path:
        yield workspace.root / release.file.local_path
    if mirror := settings.mirror(workspace):
        yield from mirror.rglob("*")
