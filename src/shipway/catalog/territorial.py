"""The territorial keys of dataset.yaml."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, PrivateAttr, model_validator

from shipway.catalog.documents import parse
from shipway.catalog.model import ColumnName, Model, RelativePath, Slug, Version
from shipway.errors import ShipwayError

COUNTRY = "country"
"""The one territory type that resolves against ISO 3166 instead of the registry."""
ChangeKind = Literal["created", "suppressed", "renamed", "recoded", "gained", "ceded"]


def _is_a_rule(rule: str) -> str:
    if not re.fullmatch(r"sum|mean( by \w+)?|mean_area|last|none", rule):
        raise ValueError(f'"{rule}" is not a rule: use sum, mean, mean by COLUMN, mean_area, last or none')
    return rule


Aggregation = Annotated[str, AfterValidator(_is_a_rule)]


class Alias(Model):
    name: str
    """The name or code as the file spells it."""
    code: str
    """The territory that it stands for."""
    within: str | None = None
    """Limits the alias to the rows with this value in the `within` column."""
    type: Slug | None = None
    """For the registry's own aliases: the type that `code` belongs to, if not the lowest level."""
    reason: str | None = None


class Aliases(Model):
    """An alias file."""

    aliases: list[Alias] = []
    entities: dict[str, str] = {}
    """Ids and labels of the historical or combined countries that ISO 3166-1 does not have."""


class Dated(Model):
    at: date | None = None
    """The day on which the file's codes and names were valid. Defaults to the version, if that is a date."""
    at_by_version: dict[Version, date] = {}
    """The same, for releases that differ."""

    def day(self, version: str, declared_in: str) -> date:
        if found := self.at_by_version.get(version, self.at):
            return found
        with suppress(ValueError):
            return date.fromisoformat(version)
        raise ShipwayError(
            f"{declared_in} does not say when the territories of version {version} were valid.\n"
            "Give `at: YYYY-MM-DD`, or a date for that version under `at_by_version`."
        )


class Territory(Dated):
    """Which columns say where a row is."""

    type: Slug
    """`country`, or a type of the registry such as `comune`."""
    country: str | None = None
    """The alpha-3 code of the registry's country. Needed only where several countries have this type."""
    code: ColumnName | None = None
    scheme: str | None = None
    """The kind of code, such as `cadastral`, if it is not the type's main one."""
    name: ColumnName | None = None
    """Used where there is no code."""
    within: ColumnName | None = None
    """The name, code or abbreviation of a containing territory, which tells equal names apart."""
    at_column: ColumnName | None = None
    """Gives each row its own date instead of `at`. A year stands for its 31 December."""
    into: ColumnName | None = None
    """A column that takes the resolved code."""
    aliases: RelativePath | None = None
    """An alias file in the review folder."""
    tolerance: NonNegativeInt = 0
    """How many rows may stay unresolved."""
    min_coverage: float = Field(1, ge=0, le=1)
    """The share of territories that a statistic must cover to be tagged silver-validato."""
    area: ColumnName | None = None
    """The weight of `mean_area`."""
    boundary: ColumnName | None = None
    """A geometry column with the territory's outline."""

    @model_validator(mode="after")
    def _identifies(self) -> Self:
        if not (self.code or self.name):
            raise ValueError("give the column that holds the territory's code, its name, or both")
        if self.type == COUNTRY and not self.into:
            raise ValueError("give `into`, the column that takes the country's id")
        if self.type != COUNTRY and self.into and self.into in (self.code, self.name, self.within):
            raise ValueError("give `into` a column of its own, declared with `derived: true`")
        return self

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.code, self.name, self.within, self.into, self.boundary) if name]


class Level(Model):
    """The columns that describe a row's territory at one level."""

    type: Slug
    label: str | None = None
    rank: PositiveInt
    """The hierarchy level: 0 is the country, and a member ranks higher than its container."""
    code: ColumnName | None = None
    code_prefix: PositiveInt | None = None
    """Instead of `code`: this many leading characters of the lowest level's code."""
    name: ColumnName | None = None
    local_name: ColumnName | None = None
    subtype: ColumnName | None = None
    identifiers: dict[str, ColumnName] = {}
    """Further schemes, and the column of each."""
    permanent: str | None = None
    """The scheme among `identifiers` that survives a change of code."""

    @model_validator(mode="after")
    def _is_identified(self) -> Self:
        if bool(self.code) == bool(self.code_prefix):
            raise ValueError("give a level either code or code_prefix")
        if self.permanent and self.permanent not in self.identifiers:
            raise ValueError(f'"{self.permanent}" is not under identifiers')
        return self


class Periods(Model):
    first_day: ColumnName
    last_day: ColumnName
    """Inclusive. Empty, or in the year 9999, while the period lasts."""


class Changes(Model):
    event: ColumnName
    kinds: dict[str, ChangeKind]
    """What each event code means. A value such as `CD-Cambio denominazione` counts up to its first `-`."""
    other_code: ColumnName
    other_name: ColumnName | None = None
    date: ColumnName
    year: ColumnName | None = None
    """For the events that have no date."""


class Registry(Dated):
    """Makes the dataset a source of the territory registry: a list at one date, an archive or changes."""

    country: str = Field(pattern=r"^[A-Z]{3}$")
    scheme: str
    """The name of the main codes, such as `istat`."""
    language: str | None = None
    levels: list[Level] = Field(min_length=1)
    """From the top down. Each contains the next."""
    complete: bool = False
    """The list has every territory of its levels, so one that it lacks did not exist on that day."""
    periods: Periods | None = None
    """Makes it an archive, with one row for each period of a territory."""
    changes: Changes | None = None
    """Makes it a list of changes."""
    aliases: RelativePath | None = None
    """An alias file in the review folder, whose names then serve every dataset."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.complete, self.periods, self.changes))) > 1:
            raise ValueError("give at most one of complete, periods and changes")
        ranks = [level.rank for level in self.levels]
        if ranks != sorted(set(ranks)) or not self.levels[-1].code:
            raise ValueError("list the levels from the top down, and give the lowest a code")
        return self

    @property
    def columns(self) -> list[str]:
        named = [
            name
            for level in self.levels
            for name in (level.code, level.name, level.local_name, level.subtype, *level.identifiers.values())
        ]
        for part in filter(None, (self.periods, self.changes)):
            named += part.model_dump(exclude={"kinds"}).values()
        return list(dict.fromkeys(filter(None, named)))


class Services(Model):
    """Makes each row a single place, such as a library."""

    type: Slug
    label: str | None = None
    identifiers: dict[str, ColumnName] = Field(min_length=1)
    """Schemes, and the column of each. The same identifier in two datasets is one service."""
    name: ColumnName | None = None
    address: ColumnName | None = None
    latitude: ColumnName | None = None
    longitude: ColumnName | None = None
    categories: list[ColumnName] = []

    @property
    def columns(self) -> list[str]:
        named = (self.name, self.address, self.latitude, self.longitude)
        return [*self.identifiers.values(), *filter(None, named), *self.categories]


class Codelist(Model):
    """Makes the dataset the labels of an SDMX codelist."""

    id: str
    code: ColumnName
    labels: dict[str, ColumnName] = Field(min_length=1)
    """Languages, and the column of each."""


class TerritorialKeys(Model):
    """As written."""

    territory: Territory | None = None
    registry: Registry | None = None
    services: Services | None = None
    codelist: Codelist | None = None
    dimensions: dict[ColumnName, str] = {}
    """Coded columns, and the id of the codelist that labels each."""

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.services and (not self.territory or self.territory.type == COUNTRY):
            raise ValueError("`services` needs a `territory` key that names a type of the registry")
        if self.registry and self.territory:
            raise ValueError("give either `registry` or `territory`")
        return self


@dataclass(frozen=True)
class _Catalog:
    read: Callable[[str], str] | None = field(default=None, compare=False)


class Territorial(TerritorialKeys):
    """As a run needs them, with the catalog files that they name read in."""

    aliases: Aliases = Aliases()
    _catalog: _Catalog = PrivateAttr(default_factory=_Catalog)

    @property
    def placed(self) -> Territory | None:
        """The `territory` key, where it resolves against the registry."""
        return self.territory if self.territory and self.territory.type != COUNTRY else None

    @property
    def datasets(self) -> list[str]:
        """Those to ship first: every source of the registry."""
        read = self._catalog.read
        if not (self.placed and read):
            return []
        folders = _review_folders(read("catalog/index.yaml"))
        return [name for name, folder in folders if _feeds_registry(read(f"{folder}/dataset.yaml"))]


def resolve(keys: TerritorialKeys, folder: str, read: Callable[[str], str]) -> Territorial:
    """`folder` is the review folder, and `read` takes a path from dataset-review/."""
    aliases, part = Aliases(), keys.territory or keys.registry
    if part and part.aliases:
        path = f"{folder}/{part.aliases}"
        aliases = parse(read(path), path, Aliases).value
    resolved = Territorial(**{name: getattr(keys, name) for name in TerritorialKeys.model_fields}, aliases=aliases)
    resolved._catalog = _Catalog(read)
    return resolved


@lru_cache(maxsize=1)
def _review_folders(index: str) -> list[tuple[str, str]]:
    datasets = yaml.load(index, yaml.CBaseLoader)["datasets"]
    return [(entry["id"], entry["releases"][-1]["path"].rstrip("/").rsplit("/", 2)[0]) for entry in datasets]


@lru_cache(maxsize=4096)
def _feeds_registry(declaration: str) -> bool:
    return "registry" in yaml.load(declaration, yaml.CBaseLoader)
