"""Puts a release in the bucket, and reads its tidy copy back."""

import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from shipway.catalog.catalog import Shipment
from shipway.catalog.index import Dataset, Release
from shipway.errors import ShipwayError
from shipway.storage import originals
from shipway.storage.bucket import Bucket, Object, file_sha256
from shipway.storage.keys import original_key, tidy_key
from shipway.workspace import Workspace

TIDY_FORMAT = "1"
"""Raise it when the reader would make another tidy copy from the same file and declaration."""


def upload(workspace: Workspace, bucket: Bucket, shipment: Shipment, *, force: bool = False) -> list[str]:
    """Return the URLs of the original and the tidy copy. Skips the work where both are current."""
    dataset, release = shipment.dataset, shipment.release
    original, tidy = original_key(dataset, release), tidy_key(dataset, release)
    stored = (bucket.metadata(original) or {}).get("sha256") == release.file.sha256
    if shipment.file_only:
        if not stored:
            store_original(workspace, bucket, dataset, release, originals.find(workspace, bucket, dataset, release))
        return [bucket.url(original)]
    if force or not stored or not _is_current(bucket.metadata(tidy) or {}, shipment):
        file = originals.find(workspace, bucket, dataset, release)
        with ThreadPoolExecutor(1) as pool, TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
            copy = Path(scratch) / "tidy.parquet"
            tidying = pool.submit(_tidy, file, shipment, copy)
            try:
                store_original(workspace, bucket, dataset, release, file)
            finally:
                metadata = tidying.result()
            bucket.put(tidy, copy, metadata)
    return [bucket.url(original), bucket.url(tidy)]


def store_original(workspace: Workspace, bucket: Bucket, dataset: Dataset, release: Release, file: Path) -> None:
    key, sha256 = original_key(dataset, release), release.file.sha256
    if bucket.put_once(key, file, {"sha256": sha256}):
        return
    stored = (bucket.metadata(key) or {}).get("sha256")
    if stored is None:
        with TemporaryDirectory(dir=workspace.private("tmp")) as scratch:
            bucket.download(key, Path(scratch) / "copy")
            stored = file_sha256(Path(scratch) / "copy")
    if stored != sha256:
        raise ShipwayError(
            f"{bucket.url(key)} already holds other bytes than the catalog records, and originals are never "
            f"overwritten.\nKeep both with `shipway add FILE --id {dataset.id} --version {release.version} "
            "--replace`, or use another version."
        )


def upload_commands(workspace: Workspace, bucket: Bucket, shipment: Shipment) -> list[str]:
    """The `aws s3 cp` commands that do what `upload` does. Writes the tidy copy locally, and sends nothing."""
    dataset, release = shipment.dataset, shipment.release
    file = originals.find(workspace, None, dataset, release)
    copy = workspace.private("tidy") / f"{shipment.release_id}.parquet"
    transfers = [
        (file, original_key(dataset, release), {"sha256": release.file.sha256}),
        (copy, tidy_key(dataset, release), _tidy(file, shipment, copy)),
    ]
    return [
        shlex.join(
            [
                *("aws", "s3", "cp", str(path.absolute()), bucket.url(key)),
                *("--metadata", ",".join(f"{name}={value}" for name, value in metadata.items())),
            ]
        )
        for path, key, metadata in transfers
    ]


def read_tidy_object(bucket: Bucket, shipment: Shipment) -> tuple[str, Object]:
    """Shipway's Parquet copy, or else one that someone uploaded by hand."""
    keys = [tidy_key(shipment.dataset, shipment.release, suffix) for suffix in (".parquet", ".csv")]
    fix = f"Run `shipway upload {shipment.arguments}`."
    for key in keys:
        if (found := bucket.read(key)) is None:
            continue
        if found.metadata.get("sha256", found.sha256) != found.sha256:
            raise ShipwayError(f"{bucket.url(key)} was altered after it was uploaded.\n{fix}")
        if "source" in found.metadata and not _is_current(found.metadata, shipment):
            raise ShipwayError(f"{bucket.url(key)} was made from another file or an earlier dataset.yaml.\n{fix}")
        return key, found
    raise ShipwayError(f"{bucket.url(keys[0])} does not exist, nor does a .csv beside it.\n{fix}")


def _made_from(shipment: Shipment) -> dict[str, str]:
    return {
        "source": shipment.release.file.sha256,
        "recipe": shipment.recipe.fingerprint(),
        "format": TIDY_FORMAT,
    }


def _is_current(metadata: dict[str, str], shipment: Shipment) -> bool:
    return _made_from(shipment).items() <= metadata.items()


def _tidy(file: Path, shipment: Shipment, copy: Path) -> dict[str, str]:
    from shipway.reading.tidy import write_tidy

    write_tidy(file, shipment.recipe, copy)
    return {"sha256": file_sha256(copy), **_made_from(shipment)}
