"""A report from SITUAS, ISTAT's register of territorial units, checked against the service's own count."""

import json
from datetime import date
from typing import Any

from shipway.catalog.source import Situas
from shipway.errors import ShipwayError
from shipway.fetching.download import Download, Downloader
from shipway.fetching.plain_file import refuse_web_page
from shipway.fetching.queries import Query
from shipway.fetching.results import Part, Receipt
from shipway.fetching.retrying import Fault


def report_url(situas: Situas, query: Query, endpoint: str = "reportspooljson") -> str:
    days = {"pdata": situas.date, "pdatada": situas.start, "pdataa": situas.end}
    dates = "".join(f"&{name}={_italian(query.text(day))}" for name, day in days.items() if day)
    return f"{situas.base.rstrip('/')}/{endpoint}?pfun={situas.report}{dates}"


def download_report(client: Downloader, situas: Situas, query: Query, previous: Receipt | None) -> Part:
    def check_complete(report: Download) -> None:
        rows = len(_records(report))
        expected = _count(client.get(report_url(situas, query, "reportspooljsoncount"), _count))
        if rows != expected:
            raise Fault(f"sent {rows} rows, but SITUAS counts {expected}")

    report = client.get(report_url(situas, query), check_complete, previous=previous)
    return Part(report.path, client.source.file_name or f"situas-{situas.report}.json", [report.receipt])


def _italian(day: str) -> str:
    try:
        return date.fromisoformat(day).strftime("%d/%m/%Y")
    except ValueError:
        raise ShipwayError(
            f'"{day}" is not a date. Write it as YYYY-MM-DD under source.situas in dataset.yaml.'
        ) from None


def _count(answer: Download) -> int:
    match _records(answer):
        case [{"NUM_ROWS": rows}] if str(rows).isdecimal():
            return int(rows)
    raise Fault("sent no NUM_ROWS")


def _records(answer: Download) -> list[Any]:
    """SITUAS sends its errors with status 200."""
    refuse_web_page(answer)
    try:
        document = json.loads(answer.path.read_bytes())
    except (ValueError, RecursionError):
        raise Fault("sent broken JSON") from None
    match document:
        case {"resultset": [{"ERRCODE": code}, *_]}:
            raise ShipwayError(
                f"{answer.receipt.url} was refused by SITUAS: {code!r:.300}. Check the report's number, that "
                "it exists at that date, and whether it takes date or start and end."
            )
        case {"resultset": list(records)}:
            return records
        case {"message": message}:
            fix = "Check the report's number and dates, or try again later."
            raise Fault(f"sent the message {message!r:.300} in place of rows", fix=fix)
    raise Fault("sent JSON without a resultset")
