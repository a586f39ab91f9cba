"""The spatial keys of dataset.yaml."""

from collections.abc import Callable

from shipway.catalog.model import Model


class SpatialKeys(Model):
    """As written."""


class Spatial(Model):
    """As a run needs them, with the catalog files that they name read in."""

    @property
    def datasets(self) -> list[str]:
        """Those to ship first."""
        return []


def resolve(keys: SpatialKeys, folder: str, read: Callable[[str], str]) -> Spatial:
    """`folder` is the review folder, and `read` takes a path from dataset-review/."""
    return Spatial()
