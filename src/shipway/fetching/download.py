"""One HTTP response, streamed whole to a file or not kept at all."""

import hashlib
import http.client
import itertools
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import requests
import urllib3

from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.names import parsed_headers, response_name
from shipway.fetching.results import Receipt
from shipway.fetching.retrying import Fault, with_retries
from shipway.fetching.session import PublisherSession
from shipway.progress import progress_bar

Form = list[tuple[str, str]]


@dataclass(frozen=True)
class Download:
    path: Path
    name: str
    receipt: Receipt
    final_url: str
    charset: str | None


class NotModified(Exception):
    """The answer 304 to a conditional request."""


class Downloader:
    """The requests of one retrieval. They share cookies, a size limit and a scratch folder."""

    def __init__(self, source: Source, session: PublisherSession, scratch: Path, show_bars: bool) -> None:
        self.source = source
        self.session = session
        self._show_bars = show_bars
        self._paths = (scratch / str(number) for number in itertools.count())
        self._bytes_left = source.max_megabytes * 1e6

    def new_path(self) -> Path:
        return next(self._paths)

    def get(
        self,
        url: str,
        check: Callable[[Download], object],
        *,
        headers: Mapping[str, str] | None = None,
        previous: Receipt | None = None,
    ) -> Download:
        """Retries while the transfer or `check` raises a Fault."""

        def attempt() -> Download:
            download = self.request(url, headers={**(headers or {}), **_conditions(previous)})
            try:
                check(download)
            except Fault:
                self.discard(download)
                raise
            return download

        return with_retries(attempt, url, self.source)

    def request(
        self, url: str, *, headers: Mapping[str, str], form: Form | None = None, shown: str | None = None
    ) -> Download:
        """One try: a GET, or the POST of `form`. `shown` replaces a URL that holds a session id."""
        shown = shown or url
        sent = {**headers, **dict.fromkeys(self.session.withheld(shown, url))}  # None removes a header
        method = "GET" if form is None else "POST"
        with (
            _network_faults(shown, self.source.timeout),
            self.session.request(
                method, url, data=form, headers=sent, stream=True, timeout=self.source.timeout
            ) as response,
        ):
            _check_status(response, shown)
            return self._save(response, shown)

    def discard(self, download: Download) -> None:
        download.path.unlink()
        self._bytes_left += download.receipt.size

    def _save(self, response: requests.Response, url: str) -> Download:
        name = self.source.file_name or response_name(url, response.url, response.headers)
        length = response.raw.length_remaining
        self._check_size(length or 0, url)
        # Some servers label a .gz file as an encoding of its content. The file is what was asked for.
        decode = not name.lower().endswith((".gz", ".tgz"))
        path, digest, size = self.new_path(), hashlib.sha256(), 0
        with path.open("wb") as file, bar_if(self._show_bars, name, length) as advance:
            for chunk in response.raw.stream(1 << 18, decode_content=decode):
                size += len(chunk)
                self._check_size(size, url)
                file.write(chunk)
                digest.update(chunk)
                advance(len(chunk))
        if not size:
            raise Fault("sent an empty answer")
        self._bytes_left -= size
        receipt = Receipt(
            url=url,
            size=size,
            sha256=digest.hexdigest(),
            retrieved_at=datetime.now(UTC),
            etag=response.headers.get("ETag"),
            last_modified=response.headers.get("Last-Modified"),
        )
        charset = parsed_headers(response.headers).get_content_charset()
        return Download(path, name, receipt, response.url, charset)

    def _check_size(self, size: int, url: str) -> None:
        if size > self._bytes_left:
            raise ShipwayError(
                f"{url} takes the download past its limit of {self.source.max_megabytes:g} MB. "
                "If that size is right, raise max_megabytes under source in dataset.yaml."
            )


@contextmanager
def downloader(
    source: Source, state_dir: Path, *, within: Path | None = None, show_bars: bool = True
) -> Iterator[Downloader]:
    """Files that are not moved away are deleted on leaving."""
    with (
        PublisherSession(source, state_dir) as session,
        TemporaryDirectory(prefix=".partial-", dir=within) as scratch,
    ):
        yield Downloader(source, session, Path(scratch), show_bars)


def bar_if(shown: bool, label: str, total: int | None) -> AbstractContextManager[Callable[[int], None]]:
    """A terminal holds one bar at a time: that of a lone download, or one over all of them."""
    return progress_bar(label, total) if shown else nullcontext(lambda _amount: None)


def _conditions(previous: Receipt | None) -> dict[str, str]:
    """The headers that ask for a response only if it differs from `previous`."""
    if previous and previous.etag:
        return {"If-None-Match": previous.etag}
    if previous and previous.last_modified and (modified := _http_date(previous.last_modified)):
        # The date counts whole seconds, so a file that was fresh then may have changed again under it.
        settled = previous.retrieved_at.astimezone(UTC) - modified > timedelta(seconds=60)
        return {"If-Modified-Since": previous.last_modified} if settled else {}
    return {}


def _check_status(response: requests.Response, url: str) -> None:
    status = response.status_code
    if status in (200, 203, 204):
        return
    if status == 304 and any(name in response.request.headers for name in ("If-None-Match", "If-Modified-Since")):
        raise NotModified
    cause = f"answered {status} {http.client.responses.get(status, '')}".strip()
    if status in (202, 408, 425, 429) or status >= 500:
        raise Fault(cause, retry_after=_seconds_asked(response.headers))
    if status in (401, 403):
        fix = "Check that the file is public, or the credentials in headers under source in dataset.yaml."
    else:
        fix = "Check the address, and that the publisher still offers this data."
    raise ShipwayError(f"{url} {cause}. {fix}")


def _seconds_asked(headers: Mapping[str, str]) -> float:
    asked = headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return float(asked)
    now = _http_date(headers.get("Date", "")) or datetime.now(UTC)
    return ((_http_date(asked) or now) - now).total_seconds()


def _http_date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


@contextmanager
def _network_faults(url: str, timeout: float) -> Iterator[None]:
    """The libraries' own messages are left out: they can quote a signed address or a header."""
    try:
        yield
    except (requests.Timeout, urllib3.exceptions.TimeoutError):
        fix = "Try again later, or raise timeout under source in dataset.yaml."
        raise Fault(f"was silent for {timeout:g} s", fix=fix) from None
    except requests.ConnectionError as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise ShipwayError(
                f"{url} has a TLS certificate that cannot be verified. "
                "If you trust its issuer, point REQUESTS_CA_BUNDLE at a file with the issuer's certificate."
            ) from None
        fix = "Check the address and the network, or try again later."
        raise Fault("could not be reached", fix=fix) from None
    except requests.TooManyRedirects:
        raise ShipwayError(f"{url} redirects without end. Check whether it needs a login.") from None
    except ValueError:
        raise ShipwayError(f"{url} is not a valid HTTP address, or redirects to none. Check it.") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError):
        raise Fault("sent a download that was cut short or damaged") from None
