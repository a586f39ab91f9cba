"""Pages through a PrimeFaces DataTable, and writes its cells as one CSV.

Every response holds a fresh view state, so an unchanged table never comes twice in the same bytes. The CSV
is the same each time, and the responses go beside it as a transcript.
"""

import csv
from urllib.parse import urljoin

from lxml import html

from shipway.catalog.source import Jsf
from shipway.errors import ShipwayError
from shipway.fetching import jsf_markup
from shipway.fetching.download import Download, Downloader, Form
from shipway.fetching.names import safe_name
from shipway.fetching.queries import Query
from shipway.fetching.results import Part
from shipway.fetching.retrying import Fault, with_retries

_AJAX = {"Faces-Request": "partial/ajax", "X-Requested-With": "XMLHttpRequest"}


def download_table(client: Downloader, jsf: Jsf, query: Query) -> Part:
    url = query.url(jsf.url)
    responses: list[Download] = []

    def from_the_start() -> list[list[str]]:
        # A new session, so that neither an expired view nor an earlier search carries over.
        client.session.cookies.clear()
        while responses:
            client.discard(responses.pop())
        responses.append(client.request(url, headers={}))
        if jsf.submit:
            inputs = {name: query.text(value) for name, value in jsf.inputs.items()}
            responses.append(_search(client, responses[0], jsf.submit, inputs))
        return _read_table(client, jsf, responses)

    lines = with_retries(from_the_start, url, client.source)
    path = client.new_path()
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(lines)
    pages = 2 if jsf.submit else 1
    return Part(
        path,
        client.source.file_name or f"{safe_name(jsf.table) or 'table'}.csv",
        [response.receipt for response in responses],
        [("page.html" if n < pages else "rows.xml", response.path) for n, response in enumerate(responses)],
    )


def _search(client: Downloader, page: Download, button: str, inputs: dict[str, str]) -> Download:
    """Submits the form as a browser without scripts would, which every JSF command button accepts."""
    forms = jsf_markup.jsf_forms(jsf_markup.parse_page(page))
    form = next((form for form in forms if button in _names(form)), forms[0])
    if unknown := [name for name in (button, *inputs) if name not in _names(form)]:
        raise ShipwayError(
            f'{page.receipt.url} has no input or button "{unknown[0]}" '
            f"(its form has {', '.join(_names(form))}). "
            "Correct submit or inputs under source.jsf in dataset.yaml."
        )
    fields = _fields(form, {**inputs, button: button})
    return client.request(_action(form, page), headers={}, form=fields, shown=page.receipt.url)


def _read_table(client: Downloader, jsf: Jsf, responses: list[Download]) -> list[list[str]]:
    """The header and every row of the table in the last response. Adds each further response."""
    page, url = responses[-1], responses[-1].receipt.url
    document = jsf_markup.parse_page(page)
    form = jsf_markup.form_with_table(document, jsf.table, url)
    first = jsf_markup.first_page(document, jsf.table, url)
    size = jsf.page_size or first.page_size
    if first.total > max(len(first.rows), size * client.source.max_urls):
        raise ShipwayError(
            f"{url} has {first.total:,} rows in pages of {size}, and the limit is {client.source.max_urls:,} "
            "pages. Raise page_size under source.jsf, or max_urls under source, in dataset.yaml."
        )

    rows = list(first.rows) if size == first.page_size or len(first.rows) == first.total else []
    fields = dict(form.form_values())
    state_name = jsf_markup.view_state_name(fields)
    state = fields[state_name]
    # The total ends the loop: past it, a server may repeat the last page for ever.
    while len(rows) < first.total:
        paging = _paging(state_name.removesuffix(".ViewState"), jsf.table, len(rows), size)
        responses.append(_post(client, _action(form, page), _fields(form, paging | {state_name: state}), url))
        more, new_state = jsf_markup.next_page(responses[-1], jsf.table)
        if not more or more[0].position != str(len(rows)):
            raise Fault(f"did not send row {len(rows) + 1} of {first.total} when asked")
        rows += more
        state = new_state or state

    if [row.position for row in rows] != [str(position) for position in range(first.total)]:
        raise Fault(f"sent other rows than the {first.total} that it announced")
    if odd := next((row for row in rows if len(row.cells) != len(first.headers)), None):
        raise ShipwayError(
            f"{url} has {len(odd.cells)} cells in row {int(odd.position) + 1} under {len(first.headers)} "
            "headers. Merged cells cannot be read: look for an export of the table, and give that as url."
        )
    return [first.headers, *(row.cells for row in rows)]


def _post(client: Downloader, action: str, fields: Form, url: str) -> Download:
    """A failed transfer is retried here, without losing the pages before it."""
    return with_retries(lambda: client.request(action, headers=_AJAX, form=fields, shown=url), url, client.source)


def _paging(faces: str, table: str, first: int, rows: int) -> dict[str, str]:
    return {
        f"{faces}.partial.ajax": "true",
        f"{faces}.source": table,
        f"{faces}.partial.execute": table,
        f"{faces}.partial.render": table,
        f"{table}_pagination": "true",
        f"{table}_first": str(first),
        f"{table}_rows": str(rows),
        f"{table}_skipChildren": "true",
        f"{table}_encodeFeature": "true",
    }


def _fields(form: html.FormElement, changes: dict[str, str]) -> Form:
    changes = {form.get("id", ""): form.get("id", "")} | changes
    return [*((name, value) for name, value in form.form_values() if name not in changes), *changes.items()]


def _names(form: html.FormElement) -> list[str]:
    return form.xpath(".//@name | .//a/@id")


def _action(form: html.FormElement, page: Download) -> str:
    return urljoin(page.final_url, form.get("action", ""))
