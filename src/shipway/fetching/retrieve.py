"""Turns a dataset's `source` into one local file."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from shipway.catalog.source import Source
from shipway.fetching.bundle import write_bundle
from shipway.fetching.download import Download, Downloader, NotModified, downloader
from shipway.fetching.names import extension
from shipway.fetching.plain_file import download_file
from shipway.fetching.queries import ColumnValues, Query, queries
from shipway.fetching.results import Receipt, Retrieved, SourceDown
from shipway.progress import progress_bar

__all__ = ["Receipt", "Retrieved", "SourceDown", "retrieve"]

Advance = Callable[[int], None]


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
        progress_bar(f"{len(planned)} downloads", len(planned))
        if many
        else nullcontext(_stand_still) as advance,
    ):
        downloads = _download_changed(client, planned, previous, advance)
        if downloads is None:
            return None
        receipts = [download.receipt for download in downloads]
        path, name = _one_file(client, planned, [(each.path, each.name) for each in downloads])
        sha256 = _sha256(path) if many else receipts[0].sha256
        size = path.stat().st_size
        return Retrieved(
            path=path.replace(folder / name), name=name, sha256=sha256, size=size, receipts=receipts
        )


def _download_changed(
    client: Downloader, planned: list[Query], previous: Sequence[Receipt], advance: Advance
) -> list[Download] | None:
    """Asks conditionally until something has changed. From then on every body is needed."""
    urls = [query.url(query.template or "") for query in planned]
    changed: dict[str, Download] = {}
    if urls == [receipt.url for receipt in previous]:
        for receipt in previous:
            with suppress(NotModified):
                changed[receipt.url] = download_file(client, receipt.url, receipt)
                break
        else:
            return None
    downloads = []
    for url in urls:
        downloads.append(changed.get(url) or download_file(client, url, None))
        advance(1)
    return downloads


def _one_file(client: Downloader, planned: list[Query], files: list[tuple[Path, str]]) -> tuple[Path, str]:
    if len(files) == 1:
        return files[0]
    # A name that the server offers may hold the time of day, so members take only its extension.
    members = [
        ((query.label or "response") + extension(name), path)
        for query, (path, name) in zip(planned, files, strict=True)
    ]
    bundle = client.new_path()
    write_bundle(bundle, members)
    return bundle, "responses.zip"


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _stand_still(_amount: int) -> None:
    """In place of the bar over downloads, when the only download draws its own."""
