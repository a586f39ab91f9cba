"""Reads a PrimeFaces DataTable out of a JSF page and out of the partial responses that page it."""

import re
from collections import defaultdict
from dataclasses import dataclass

from lxml import etree, html

from shipway.errors import ShipwayError
from shipway.fetching.download import Download
from shipway.fetching.retrying import Fault

_NOT_CONTENT = ("ui-column-title", "ui-cell-editor-input")  # Narrow screens repeat the header in each cell.


@dataclass(frozen=True)
class Row:
    position: str
    """The server's number for the row, from 0."""
    cells: list[str]


@dataclass(frozen=True)
class FirstPage:
    headers: list[str]
    rows: list[Row]
    total: int
    page_size: int


def parse_page(page: Download) -> html.HtmlElement:
    try:
        return html.document_fromstring(page.path.read_bytes(), html.HTMLParser(encoding=page.charset))
    except (etree.LxmlError, LookupError):
        raise Fault("sent a page that cannot be read") from None


def jsf_forms(page: html.HtmlElement) -> list[html.FormElement]:
    forms = [form for form in page.forms if view_state_name(dict(form.form_values()))]
    if not forms:
        fix = "Open it in a browser: it may be an error or login page."
        raise Fault("sent a page without a JSF form", fix=fix)
    return forms


def view_state_name(fields: dict[str, str]) -> str:
    return next((name for name in ("javax.faces.ViewState", "jakarta.faces.ViewState") if name in fields), "")


def form_with_table(page: html.HtmlElement, table: str, url: str) -> html.FormElement:
    for form in jsf_forms(page):
        if form.xpath(".//*[@id=$id]//tbody[@id=$body]", id=table, body=f"{table}_data"):
            return form
    found = [body.removesuffix("_data") for body in page.xpath("//tbody/@id") if body.endswith("_data")]
    raise ShipwayError(
        f'{url} has no table "{table}" in a form (its tables: {", ".join(found) or "none"}). Correct table '
        "under source.jsf in dataset.yaml, or give submit if the table appears only after a search."
    )


def first_page(page: html.HtmlElement, table: str, url: str) -> FirstPage:
    element = page.get_element_by_id(table)
    rows = _rows(element.get_element_by_id(f"{table}_data"))
    # Several widgets can share one script, so the table's settings end where the next widget starts.
    widgets = re.split(r"PrimeFaces\.cw\(|</script>", "</script>".join(page.xpath("//script/text()")))
    own = re.compile(rf"""\bid["']?\s*:\s*["']{re.escape(table)}["']""")
    settings = next((widget for widget in widgets if own.search(widget)), "")
    total, size = (re.search(rf"""\b{name}["']?\s*:\s*(\d+)""", settings) for name in ("rowCount", "rows"))
    if total:
        return FirstPage(_headers(element), rows, int(total[1]), int(size[1]) if size else len(rows))
    if element.find_class("ui-paginator") or re.search(r"(live|virtual)Scroll\W+true", settings):
        raise ShipwayError(
            f'{url} shows part of the table "{table}" and gives no rowCount, so it cannot be paged to a '
            "known end. Look for an export of the table, and give that as url."
        )
    return FirstPage(_headers(element), rows, len(rows), len(rows))


def next_page(answer: Download, table: str) -> tuple[list[Row], str | None]:
    """The rows of a partial response, and the new view state if it has one."""
    try:
        root = etree.fromstring(answer.path.read_bytes(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        root = None
    if root is None or root.tag != "partial-response":
        raise Fault("sent a web page in place of the table's next rows")
    if (error := root.findtext(".//error-name")) is not None:
        raise Fault("let its view expire" if "ViewExpired" in error else f"reported {error!r:.200}")
    if root.find(".//redirect") is not None:
        raise Fault("ended the session")
    updates = {update.get("id", ""): update.text or "" for update in root.iter("update")}
    state = next((text for name, text in updates.items() if ".faces.ViewState" in name), None)
    markup = updates.get(table, "")
    fragment = html.fromstring(f"<div><table>{markup}</table></div>")
    # Some servers send the whole table again, and not only its rows.
    return _rows(fragment.get_element_by_id(f"{table}_data", fragment[0])), state


def _rows(body: html.HtmlElement) -> list[Row]:
    """Only data rows have data-ri: not the "no records" row, nor group headers and summaries."""
    return [
        Row(row.get("data-ri"), [_cell(cell) for cell in row.findall("td")]) for row in body.findall("tr[@data-ri]")
    ]


def _cell(cell: html.HtmlElement) -> str:
    for name in _NOT_CONTENT:
        for element in cell.find_class(name):
            element.drop_tree()
    return _text(cell)


def _text(element: html.HtmlElement) -> str:
    etree.strip_elements(element, "script", "style", with_tail=False)
    for block in element.iterdescendants("br", "div", "p", "li", "td"):
        block.text, block.tail = f" {block.text or ''}", f" {block.tail or ''}"
    return " ".join(element.text_content().split())


def _headers(table: html.HtmlElement) -> list[str]:
    """A column under a group is named by both: `Address Town`."""
    titles: defaultdict[int, list[str]] = defaultdict(list)
    free_from: defaultdict[int, int] = defaultdict(int)
    for level, row in enumerate(table.xpath("(.//thead)[1]/tr")):
        column = 0
        for cell in row.xpath("th|td"):
            while free_from[column] > level:
                column += 1
            title = _text(next(iter(cell.find_class("ui-column-title")), cell))
            for spanned in range(column, column + _span(cell, "colspan")):
                titles[spanned].append(title)
                free_from[spanned] = level + _span(cell, "rowspan")
    return [" ".join(filter(None, titles[column])) or f"column_{column + 1}" for column in sorted(titles)]


def _span(cell: html.HtmlElement, name: str) -> int:
    span = cell.get(name, "")
    return int(span) if re.fullmatch(r"[1-9][0-9]{0,2}", span) else 1
