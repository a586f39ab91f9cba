"""A file at a URL, told apart from the error page that a server may send in its place."""

import mmap
import re

from shipway.fetching.download import Download, Downloader
from shipway.fetching.names import extension, name_in_url
from shipway.fetching.results import Part, Receipt
from shipway.fetching.retrying import Fault

# The body decides, not Content-Type: scripts send CSV as text/html, and proxies send errors as text/csv.
_WEB_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?(?>\s+|<\?xml.*?\?>|<!--.*?-->)*+"
    rb"<(?:!doctype\s+html|html|head|body|title|meta|script|style|h[1-3]|div|center|pre|br|p|b)[\s/>]",
    re.IGNORECASE | re.DOTALL,
)
_TABLE = re.compile(rb"<table[\s>]", re.IGNORECASE)
_HTML = (".html", ".htm")


def download_file(client: Downloader, url: str, previous: Receipt | None) -> Part:
    is_page = client.source.html or extension(client.source.file_name or name_in_url(url)) in _HTML
    file = client.get(url, _require_table if is_page else refuse_web_page, previous=previous)
    name = f"{file.name}.html" if is_page and extension(file.name) not in _HTML else file.name
    return Part(file.path, name, [file.receipt])


def refuse_web_page(download: Download) -> None:
    with download.path.open("rb") as file:
        start = file.read(1 << 16)
    if _WEB_PAGE.match(start):
        raise Fault(
            "sent a web page in place of data",
            fix="Open it in a browser: it may be an error or login page. "
            "If the data is a table in that page, set html: true under source in dataset.yaml.",
        )


def _require_table(download: Download) -> None:
    with download.path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as page:
        if not _TABLE.search(page):
            fix = "Open it in a browser: it may be an error or login page, or link to the real file."
            raise Fault("sent a page without a table", fix=fix)
