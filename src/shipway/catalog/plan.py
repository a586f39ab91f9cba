"""What one run of a pipeline loads, fixed from one state of the catalog."""

from typing import Any

from shipway.catalog.catalog import Catalog, Shipment
from shipway.catalog.declaration import Table
from shipway.catalog.model import Model
from shipway.catalog.problems import nearest
from shipway.errors import ShipwayError


class Plan(Model):
    pipeline: str
    bucket: str
    catalog_commit: str | None
    sources: list[Shipment]
    refreshed: list[str]
    """The datasets whose rows are published. The other sources are only read."""
    contracts: dict[str, str] = {}
    """For each rolling dataset, the fingerprint that its approval covers."""

    @property
    def shipments(self) -> list[Shipment]:
        return [source for source in self.sources if source.dataset.id in self.refreshed]

    @property
    def tables(self) -> list[Table]:
        return list({table.table: table for source in self.sources for table in source.tables}.values())

    def shipments_into(self, table: Table) -> list[Shipment]:
        return [shipment for shipment in self.shipments if table in shipment.tables]

    def source(self, dataset: str) -> Shipment:
        for source in self.sources:
            if source.dataset.id == dataset:
                return source
        raise ShipwayError(
            f'No release of "{dataset}" has pipeline_name {self.pipeline} in the catalog.'
            + nearest(dataset, (source.dataset.id for source in self.sources))
        )


def pipeline_sources(catalog: Catalog, pipeline: str, versions: dict[str, str]) -> list[Shipment]:
    """Each dataset that the pipeline loads: at the version asked for, or else at its newest."""
    sources = []
    for dataset in catalog.index.datasets:
        own = [release.version for release in dataset.releases if release.pipeline_name == pipeline]
        if own:
            version = dataset.release(versions.get(dataset.id, own[-1])).version
            if version not in own:
                raise ShipwayError(f"{dataset.id} {version} is not loaded by {pipeline}. See its pipeline_name.")
            sources.append(catalog.shipment(dataset, version))
    known = [source.dataset.id for source in sources]
    if not sources:
        raise ShipwayError(f"No release in the catalog has pipeline_name {pipeline}.")
    for name in versions.keys() - known:
        raise ShipwayError(f'{pipeline} has no source "{name}".{nearest(name, known)}')
    landing = [source for source in sources if source.tables]
    refreshed = [source for source in landing if source.dataset.id in versions] or landing
    for position, source in enumerate(sources):
        name = source.dataset.id
        wanted = {s.lookups[name][0] for s in refreshed if name in s.lookups}
        if len(wanted | ({versions[name]} if wanted and name in versions else set())) > 1:
            raise ShipwayError(
                f"The sources of {pipeline} need {name} at version {' and '.join(sorted(wanted))}, as approved. "
                "Run each source by its own id."
            )
        if wanted:
            sources[position] = catalog.shipment(source.dataset, wanted.pop())
    return sources


def make_plan(catalog: Catalog, pipeline: str, bucket: str, version: str | None, versions: dict[str, str]) -> Plan:
    """`version` is for a pipeline with one source. Naming sources in `versions` refreshes only those."""
    sources = pipeline_sources(catalog, pipeline, versions)
    landing = [source.dataset.id for source in sources if source.tables]
    if version is not None:
        if len(landing) != 1 or versions:
            raise ShipwayError(
                f"{pipeline} loads {', '.join(landing)}. Name each version in source_versions alone, "
                f'as {{"{landing[0]}": "{version}"}}.'
            )
        sources = pipeline_sources(catalog, pipeline, {landing[0]: version})
    return Plan(
        pipeline=pipeline,
        bucket=bucket,
        catalog_commit=catalog.location.commit,
        sources=sources,
        refreshed=[name for name in landing if name in versions] or landing,
    )


def pipeline_and_variables(catalog: Catalog, name: str, version: str | None) -> tuple[str, dict[str, Any]]:
    """A dataset id asks for that source alone. A pipeline's name asks for all of its sources."""
    if dataset := catalog.index.find(name):
        shipment = catalog.shipment(dataset, version)
        return shipment.pipeline, {"source_versions": {dataset.id: shipment.version}}
    pipelines = {release.pipeline_name or "" for dataset in catalog.index.datasets for release in dataset.releases}
    if name not in pipelines:
        known = [*(dataset.id for dataset in catalog.index.datasets), *sorted(pipelines)]
        raise ShipwayError(f'The catalog has no dataset or pipeline "{name}".{nearest(name, known)}')
    return name, {"source_release_version": version} if version else {}
