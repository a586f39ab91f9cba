"""dataset.yaml, and tables/<name>.yaml for a table that stands apart from one dataset."""

from typing import Self

from pydantic import model_validator

from shipway.catalog.model import ColumnName, Model, TableName, Version
from shipway.catalog.recipe import ColumnType, Reading
from shipway.catalog.rolling import Rolling
from shipway.catalog.source import Source
from shipway.catalog.spatial import SpatialKeys
from shipway.catalog.territorial import TerritorialKeys

PROVENANCE = ("release_id", "row_id", "source_row")
"""The columns that Shipway puts first in each of its tables."""


class TableColumn(Model):
    type: ColumnType
    description: str | None = None
    unit: str | None = None


class Table(Model):
    table: TableName
    description: str | None = None
    key: list[ColumnName]
    """The columns that identify a row within a release. With none, its place in the file does."""
    indexes: list[list[ColumnName]] = []
    columns: dict[ColumnName, TableColumn]
    existing: bool = False
    """The table is the team's own. Shipway never alters it, and puts only approved rows in it."""
    row_id_column: ColumnName | None = None
    """The column of an existing table that takes Shipway's row id."""

    @model_validator(mode="after")
    def _names_are_columns(self) -> Self:
        for name in [*self.key, *(column for index in self.indexes for column in index)]:
            if name not in self.columns:
                raise ValueError(f'"{name}" is in the key or an index, but not under columns')
        for name in self.columns:
            if name in PROVENANCE or name.startswith("_"):
                raise ValueError(f'the column name "{name}" is reserved. Rename it and keep its `from`')
        return self

    @property
    def name(self) -> str:
        return self.table.split(".")[1]

    @property
    def store(self) -> str:
        """Where every loaded release is kept. A team's own table gets copies of the approved ones."""
        return f"shipway_review.{self.name}" if self.existing else self.table

    @property
    def identity(self) -> dict[str, ColumnType]:
        """What a row's id is made of."""
        return {name: self.columns[name].type for name in self.key} or {"source_row": "integer"}


class Declaration(Reading, TerritorialKeys, SpatialKeys):
    source: Source | None = None
    rolling: Rolling | None = None
    """Makes this a live feed, which is reviewed once and republished on a schedule."""
    file_only: bool = False
    """Stop after files/: the bytes are kept and announced, and never read."""
    table: TableName | None = None
    """Without a table, the dataset is a lookup: its pipeline reads it and lands none of its rows."""
    key: list[ColumnName] | None = None
    """Giving a key declares the table here. Leave it out where the table is declared elsewhere."""
    indexes: list[list[ColumnName]] = []
    child_tables: list[TableName] = []
    """Further tables that the pipeline fills from this dataset, each declared in tables/."""
    releases: dict[Version, Reading] = {}
    """Settings that differ for one version. Keys under `read` and `columns` are merged, the rest replaced."""
