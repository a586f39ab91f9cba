"""The parts of Mage's metadata.yaml and triggers.yaml that the rules look at."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from shipway.catalog.catalog import Catalog
from shipway.catalog.locations import Folder

EXTENSIONS = {"python": "py", "sql": "sql"}


class Partial(BaseModel, frozen=True, defer_build=True):
    """Mage owns these files, so keys that are not named here pass."""


class Configuration(Partial):
    data_provider: str | None = None
    data_provider_profile: str | None = None
    use_raw_sql: bool | None = None


class Block(Partial):
    uuid: str
    type: str
    language: str = "python"
    configuration: Configuration | None = None
    upstream_blocks: list[str] = []
    downstream_blocks: list[str] = []
    replicated_block: str | None = None

    @property
    def file(self) -> str | None:
        """From the project's folder. None for a block that is neither Python nor SQL."""
        if self.language not in EXTENSIONS or self.type == "dbt":
            return None
        folder = self.type if self.type == "custom" else f"{self.type}s"
        return f"{folder}/{self.replicated_block or self.uuid}.{EXTENSIONS[self.language]}"


class Metadata(Partial):
    uuid: str
    run_pipeline_in_one_process: bool | None = None
    variables: dict[str, Any] | None = None
    blocks: list[Block]
    callbacks: list[Block] | None = None
    conditionals: list[Block] | None = None

    def upstream_of(self, name: str) -> set[str]:
        """Every block that must have run before this one."""
        parents = {block.uuid: block.upstream_blocks for block in self.blocks}
        found: set[str] = set()
        pending = list(parents.get(name, []))
        while pending:
            if (parent := pending.pop()) not in found:
                found.add(parent)
                pending += parents.get(parent, [])
        return found


class Trigger(Partial):
    name: str
    pipeline_uuid: str | None = None
    schedule_type: str | None = None
    token: str | None = None
    variables: dict[str, Any] | None = None


class Triggers(Partial):
    triggers: list[Trigger]


def project_files(project: Path) -> Catalog:
    """The catalog's reader serves here too: each file is read once, and a fault comes with its line."""
    return Catalog(Folder(project))
