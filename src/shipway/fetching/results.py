"""What a retrieval gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from shipway.catalog.model import FileName, Model, Sha256
from shipway.errors import ShipwayError


class SourceDown(ShipwayError):
    """The publisher cannot be reached or keeps failing. The same request may work later."""


class Receipt(Model):
    """One HTTP response that was kept."""

    url: str
    """As declared, never where a redirect led: that may be a signed address."""
    size: int
    sha256: Sha256
    retrieved_at: datetime
    etag: str | None = None
    last_modified: str | None = None


@dataclass(frozen=True)
class Part:
    """What one query gave."""

    path: Path
    name: str
    receipts: list[Receipt]
    transcript: Sequence[tuple[str, Path]] = ()


class Retrieved(Model):
    path: Path
    name: FileName
    sha256: Sha256
    size: int
    receipts: list[Receipt]
    transcript: Path | None = None
    """For a JSF table, whose file is put together from pages: a zip of those pages as received."""
