"""The territorial keys of dataset.yaml."""

from collections.abc import Callable

from shipway.catalog.model import Model

Aggregation = str


class TerritorialKeys(Model):
    """As written."""


class Territorial(Model):
    """As a run needs them, with the catalog files that they name read in."""

    @property
    def datasets(self) -> list[str]:
        """Those to ship first."""
        return []


def resolve(keys: TerritorialKeys, folder: str, read: Callable[[str], str]) -> Territorial:
    """`folder` is the review folder, and `read` takes a path from dataset-review/."""
    return Territorial()
