"""catalog/index.yaml and collections/*.yaml."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import AwareDatetime, Field

from shipway.catalog.documents import Document
from shipway.catalog.identity import make_id
from shipway.catalog.model import (
    FileName,
    Model,
    PipelineName,
    RelativePath,
    Sha256,
    Slug,
    Version,
    snake_case,
)
from shipway.catalog.problems import Problem, nearest
from shipway.errors import ShipwayError

Score = Annotated[int, Field(ge=0, le=5)] | None


class Publisher(Model):
    id: Slug
    name: str
    url: str | None = None

    @property
    def publisher_id(self) -> str:
        return make_id(self.name, self.url or "")


class Extent(Model):
    lon: tuple[float, float]
    lat: tuple[float, float]


class Coverage(Model):
    geography: str | None = None
    countries: list[str] = []
    regions: list[str] = []
    spatial_levels: list[str] = []
    geographic_extent: Extent | None = None


class License(Model):
    id: str | None = None
    """An SPDX id where there is one."""
    name: str | None = None
    url: str | None = None
    commercial_use: bool | None = None
    note: str | None = None


class Quality(Model):
    documentation: Score = None
    methodology: Score = None
    coverage: Score = None
    granularity: Score = None
    freshness: Score = None
    accessibility: Score = None


class File(Model):
    """The publisher's bytes. Written by `shipway add`."""

    name: FileName
    sha256: Sha256
    size: int
    stored_as: FileName | None = None
    """Its name in the bucket, where `name` is taken by bytes that it replaced."""
    local_path: RelativePath | None = None
    """Where it is, from the workspace, if it is kept there."""


class Approval(Model):
    """Written by `shipway approve` and `shipway rollback`."""

    reviewer: str
    digest: Sha256
    source_sha256: Sha256 | None = None
    """Absent for a rolling dataset, whose digest covers its declaration, blocks and expectations."""
    lookups: dict[Slug, Version] = {}
    """The version of each lookup that the approved rows were made with."""
    approved_at: AwareDatetime
    withdrawn_at: AwareDatetime | None = None


class Release(Model):
    version: Version
    version_number: int
    path: RelativePath
    """The release's review folder, from dataset-review/."""
    is_latest: bool = False
    file: File
    source_url: str | None = None
    released_at: date | None = None
    retrieved_at: date | None = None
    retrieval_method: str | None = None
    api_endpoint: str | None = None
    pipeline_name: PipelineName | None = None
    pipeline_version: str | None = None
    methodology_url: str | None = None
    internal_review_url: str | None = None
    license: License = License()
    data_quality: Quality = Quality()
    author: str | None = None
    production_approved: bool = False
    approval: Approval | None = None

    @property
    def review_folder(self) -> str:
        """The dataset's folder, which holds releases/<version>."""
        return self.path.rstrip("/").rsplit("/", 2)[0]


class Dataset(Model):
    id: Slug
    name: str
    """Part of the dataset's id, so fixed once shipped. Display titles go in dataset_name."""
    dataset_url: str | None = None
    publisher: Publisher
    description: str | None = None
    coverage: Coverage = Coverage()
    update_frequency: str | None = None
    typical_frequency_years: float | None = None
    priority: str | None = None
    gpc_reference_numbers: list[str] = []
    dataset_slug: Slug | None = None
    dataset_name: dict[str, str | None] = {}
    releases: list[Release] = Field(min_length=1)

    @property
    def dataset_id(self) -> str:
        return make_id(self.id, self.name)

    def release_id(self, version: str) -> str:
        return make_id(self.id, self.name, version)

    def release(self, version: str | None = None) -> Release:
        """The release of that version, or the latest."""
        for release in reversed(self.releases):
            if version in (None, release.version):
                return release
        versions = ", ".join(release.version for release in self.releases)
        raise ShipwayError(f'{self.id} has no version "{version}". The catalog has: {versions}.')

    def before(self, release: Release) -> Release | None:
        position = self.releases.index(release)
        return self.releases[position - 1] if position else None


class Index(Model):
    datasets: list[Dataset]

    def find(self, dataset: str) -> Dataset | None:
        return next((entry for entry in self.datasets if entry.id == dataset), None)

    def dataset(self, dataset: str) -> Dataset:
        if entry := self.find(dataset):
            return entry
        hint = nearest(dataset, (entry.id for entry in self.datasets)) or " Add it with `shipway add`."
        raise ShipwayError(f'The catalog has no dataset "{dataset}".{hint}')


class Member(Model):
    id: Slug


class Collection(Model):
    id: Slug
    name: str
    description: str | None = None
    datasets: list[Member] = []


class Collections(Model):
    collections: list[Collection]


def identity_problems(index: Document[Index]) -> Iterator[Problem]:
    """What would let two things share an id or an S3 key, or leave "latest" in doubt."""
    owners: dict[tuple[str, str], tuple[int, str]] = {}
    for position, dataset in enumerate(index.value.datasets):
        here = ("datasets", position)
        claims = [("id in snake_case", snake_case(dataset.id)), ("hash", dataset.dataset_id)]
        claims += [("hash", dataset.release_id(release.version)) for release in dataset.releases]
        for claim in claims:
            owner, name = owners.setdefault(claim, (position, dataset.id))
            if owner != position:
                yield index.problem(here, f"{dataset.id} has the same {claim[0]} as {name}. Choose another id.")
                break

        versions: set[str] = set()
        for number, release in enumerate(dataset.releases):
            there = (*here, "releases", number)
            newest = release is dataset.releases[-1]
            if release.version.casefold() in versions:
                yield index.problem(there, f'{dataset.id} has version "{release.version}" twice.')
            versions.add(release.version.casefold())
            if number and release.version_number <= dataset.releases[number - 1].version_number:
                yield index.problem((*there, "version_number"), "version_number must rise down the list.")
            if release.is_latest != newest:
                yield index.problem((*there, "is_latest"), "is_latest must be true on the newest release only.")
            if not release.path.rstrip("/").endswith(f"/releases/{release.version}"):
                yield index.problem((*there, "path"), f"path must end in /releases/{release.version}.")
