"""Data from an SDMX 2.1 REST service, as SDMX-CSV."""

import re
from collections import Counter
from urllib.parse import urlencode

from shipway.catalog.source import Sdmx
from shipway.errors import ShipwayError
from shipway.fetching.download import Download, Downloader
from shipway.fetching.names import safe_name
from shipway.fetching.plain_file import refuse_web_page
from shipway.fetching.queries import Query, url_part
from shipway.fetching.results import Part, Receipt

ACCEPT = "application/vnd.sdmx.data+csv;version=1.0.0"
_FIRST_HEADER = re.compile(rb'(?:\xef\xbb\xbf)?"?(?:DATAFLOW|STRUCTURE)"?([,;])')


def data_url(sdmx: Sdmx, query: Query) -> str:
    flow, key = (url_part(query.text(part), keep="+,*@") for part in (sdmx.flow, sdmx.key))
    periods = {"startPeriod": sdmx.start, "endPeriod": sdmx.end}
    bounds = urlencode({name: query.text(period) for name, period in periods.items() if period})
    return f"{sdmx.base.rstrip('/')}/data/{flow}/{key}" + (f"?{bounds}" if bounds else "")


def download_data(client: Downloader, sdmx: Sdmx, query: Query, previous: Receipt | None) -> Part:
    data = client.get(data_url(sdmx, query), _check, headers={"Accept": ACCEPT}, previous=previous)
    if sdmx.end:
        data = _ending_at(query.text(sdmx.end), data, client, sdmx, query)
    return Part(data.path, client.source.file_name or f"{safe_name(query.text(sdmx.flow))}.csv", [data.receipt])


def _ending_at(end: str, data: Download, client: Downloader, sdmx: Sdmx, query: Query) -> Download:
    """ISTAT returns a year more than `endPeriod` asks for.

    Always asking for a year less would lose a year on the day that is mended. So the year is taken off
    only after an answer overshoots, and the second answer must be the first without the excess.
    """
    periods = _rows_by_period(data)
    wanted = Counter({period: rows for period, rows in periods.items() if not _after(period, end)})
    if wanted == periods:
        return data
    client.discard(data)
    earlier = sdmx.model_copy(update={"end": re.sub(r"^\d{4}", lambda year: str(int(year[0]) - 1), end)})
    data = client.get(data_url(earlier, query), _check, headers={"Accept": ACCEPT})
    if _rows_by_period(data) != wanted:
        raise ShipwayError(
            f"{data_url(sdmx, query)} returns periods after {end}, and asking for a year less does not mend "
            "it. Remove end under source.sdmx in dataset.yaml, and filter on TIME_PERIOD instead."
        )
    return data


def _after(period: str, end: str) -> bool:
    """Periods that are written differently, such as 2020-Q4 and 2020-06, compare by year."""
    alike = re.sub(r"\d", "0", period) == re.sub(r"\d", "0", end)
    return period > end if alike else period[:4] > end[:4]


def _rows_by_period(data: Download) -> Counter[str]:
    import pyarrow as pa
    from pyarrow import csv

    parsing = csv.ParseOptions(delimiter=_separator(data), newlines_in_values=True)
    column = csv.ConvertOptions(include_columns=["TIME_PERIOD"], column_types={"TIME_PERIOD": pa.string()})
    try:
        with csv.open_csv(data.path, parse_options=parsing, convert_options=column) as batches:
            return Counter(period for batch in batches for period in batch[0].to_pylist())
    except pa.ArrowException:
        raise ShipwayError(
            f"{data.receipt.url} sent no readable TIME_PERIOD column, so its last period cannot be checked. "
            "Remove end under source.sdmx in dataset.yaml."
        ) from None


def _check(data: Download) -> None:
    refuse_web_page(data)
    _separator(data)


def _separator(data: Download) -> str:
    with data.path.open("rb") as file:
        if header := _FIRST_HEADER.match(file.read(32)):
            return header[1].decode()
    raise ShipwayError(
        f"{data.receipt.url} did not answer in SDMX-CSV. Check base, flow and key under source.sdmx in "
        "dataset.yaml. For a service that has only SDMX-ML, give the query as a plain url."
    )
