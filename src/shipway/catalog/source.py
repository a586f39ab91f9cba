"""The `source` key of dataset.yaml: where a publisher offers the data."""

from shipway.catalog.model import Model


class Source(Model):
    url: str | None = None
