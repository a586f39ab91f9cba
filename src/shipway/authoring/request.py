"""What `add` is asked for, what it works from, and what it made."""

from dataclasses import dataclass, field
from pathlib import Path

from shipway.catalog.index import File
from shipway.catalog.model import Model, PipelineName, Slug, TableName, Version
from shipway.catalog.recipe import ReadSettings


class Request(Model):
    origin: str
    id: Slug
    version: Version
    key: list[str] = []
    table: TableName | None = None
    read: ReadSettings = ReadSettings()
    name: str | None = None
    publisher: str | None = None
    publisher_url: str | None = None
    pipeline: PipelineName | None = None
    lookup: bool = False
    file_only: bool = False
    schedule: str | None = None
    author: str | None = None
    replace: bool = False


@dataclass(frozen=True)
class Original:
    path: Path
    file: File
    url: str | None


@dataclass
class Added:
    files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
