"""Where a release is in the bucket."""

from pathlib import PurePosixPath

from shipway.catalog.index import Dataset, Release
from shipway.catalog.model import snake_case


def original_key(dataset: Dataset, release: Release) -> str:
    return _key("files", dataset, release, release.file.stored_as or release.file.name)


def tidy_key(dataset: Dataset, release: Release, suffix: str = ".parquet") -> str:
    """Named after the original, so that the tidy copy of replaced bytes is never picked up."""
    stem = PurePosixPath(release.file.stored_as or release.file.name).stem
    return _key("raw_data", dataset, release, stem + suffix)


def _key(layer: str, dataset: Dataset, release: Release, name: str) -> str:
    publisher = snake_case(dataset.publisher.id)
    return f"{layer}/{publisher}/{snake_case(dataset.id)}/release/{release.version}/{name}"
