"""Turns a dataset's `source` into one local file."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from shipway.catalog.source import Source
from shipway.fetching import jsf, sdmx, situas
from shipway.fetching.bundle import write_bundle
from shipway.fetching.download import Downloader, NotModified, bar_if, downloader
from shipway.fetching.names import extension
from shipway.fetching.plain_file import download_file
from shipway.fetching.queries import ColumnValues, Query, queries
from shipway.fetching.results import Part, Receipt, Retrieved, SourceDown

__all__ = ["Receipt", "Retrieved", "SourceDown", "retrieve"]


def retrieve(
    source: Source,
    folder: Path,
    *,
    state_dir: Path,
    version: str | None = None,
    today: date | None = None,
    previous: Sequence[Receipt] = (),
    column_values: ColumnValues | None = None,
) -> Retrieved | None:
    """Fetch `source` into `folder`: one response as it came, or several in a zip.

    None means that the publisher called every response in `previous` unchanged. A failure leaves no file,
    and is a SourceDown if it may pass. `today` defaults to the date in UTC. Processes that share
    `state_dir` share their rate limits.
    """
    planned = queries(source, version, today or datetime.now(UTC).date(), column_values)
    many = len(planned) > 1
    folder.mkdir(parents=True, exist_ok=True)
    with (
        downloader(source, state_dir, within=folder, show_bars=not many) as client,
        bar_if(many, f"{len(planned)} downloads", len(planned)) as advance,
    ):
        parts = _download_if_changed(client, planned, previous, advance)
        return _keep(client, planned, parts, folder) if parts else None


def _download_if_changed(
    client: Downloader, planned: list[Query], previous: Sequence[Receipt], advance: Callable[[int], None]
) -> list[Part] | None:
    """Asks conditionally until one response has changed. From then on every body is needed."""
    changed: dict[int, Part] = {}
    if [_url(client.source, query) for query in planned] == [receipt.url for receipt in previous]:
        for index, receipt in enumerate(previous):
            with suppress(NotModified):
                changed[index] = _download(client, planned[index], receipt)
                break
        else:
            return None
    parts = []
    for index, query in enumerate(planned):
        parts.append(changed.get(index) or _download(client, query, None))
        advance(1)
    return parts


def _url(source: Source, query: Query) -> str | None:
    """The one URL whose validators speak for the query. A JSF table has none."""
    if source.sdmx:
        return sdmx.data_url(source.sdmx, query)
    if source.situas:
        return situas.report_url(source.situas, query)
    return query.template and query.url(query.template)


def _download(client: Downloader, query: Query, previous: Receipt | None) -> Part:
    source = client.source
    if source.sdmx:
        return sdmx.download_data(client, source.sdmx, query, previous)
    if source.situas:
        return situas.download_report(client, source.situas, query, previous)
    if source.jsf:
        return jsf.download_table(client, source.jsf, query)
    assert query.template
    return download_file(client, query.url(query.template), previous)


def _keep(client: Downloader, planned: list[Query], parts: list[Part], folder: Path) -> Retrieved:
    path, name = parts[0].path, parts[0].name
    if len(parts) > 1:
        # A name that the server offers may hold the time of day, so members take only its extension.
        members = [
            ((query.label or "response") + extension(part.name), part.path)
            for query, part in zip(planned, parts, strict=True)
        ]
        path, name = write_bundle(client.new_path(), members), "responses.zip"
    transcript = None
    if pages := [page for part in parts for page in part.transcript]:
        transcript = write_bundle(client.new_path(), pages).replace(folder / f"{name}.transcript.zip")
    with path.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    return Retrieved(
        name=name,
        sha256=sha256,
        size=path.stat().st_size,
        receipts=[receipt for part in parts for receipt in part.receipts],
        transcript=transcript,
        path=path.replace(folder / name),
    )
