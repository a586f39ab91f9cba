"""The `source` key of dataset.yaml: where a publisher offers the data."""

import re
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from shipway.catalog.model import ColumnName, FileName, Model, Slug

PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_]*)\}")
SECRET = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
CREDENTIAL = re.compile(
    r"(^|&)((api|app|access|auth|security)[_-]?(key|token)|token|secret|password|sig|(x-\w+-)?signature)=",
    re.IGNORECASE,
)
BUILT_IN = ("version", "today")
LONGEST_RANGE = 100_000


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("a URL starts with http:// or https:// and a host name")
    if "@" in parts.netloc or SECRET.search(url) or CREDENTIAL.search(parts.query):
        raise ValueError(
            "a URL is logged, so it cannot hold a password or a secret: "
            'send it as a header, such as headers: {Authorization: "Bearer ${MY_TOKEN}"}, '
            "or download the file and add that"
        )
    return url


def _listed(value: Any) -> Any:
    """A lone value is a list of one, and `2019..2021` a list of three."""
    if isinstance(value, str) and (ends := re.fullmatch(r"(-?\d+)\.\.(-?\d+)", value)):
        first, last = ends.groups()
        if not 0 <= int(last) - int(first) < LONGEST_RANGE:
            raise ValueError(f"a range runs upwards, over at most {LONGEST_RANGE:,} numbers")
        width = len(first) if first.startswith("0") else 0
        return [str(number).zfill(width) for number in range(int(first), int(last) + 1)]
    return [value] if isinstance(value, str | int) else value


Url = Annotated[str, AfterValidator(_web_address)]
Values = Annotated[list[str], BeforeValidator(_listed)]
Offsets = Annotated[list[int], BeforeValidator(_listed)]


class Parameter(Model):
    """The values of one placeholder. A bare list or range stands for `values`."""

    values: Values = Field([])
    dataset: Slug | None = None
    column: ColumnName | None = None
    """With `dataset`: the distinct values of that dataset's column."""
    days: Offsets = Field([])
    months: Offsets = Field([])
    years: Offsets = Field([])
    """Offsets from the run date: `-1` is the one before, `-7..0` eight in a row."""
    format: str | None = None
    """How a date is written, in strftime codes. Defaults to 2024-03-09, 2024-03 or 2024."""

    @model_validator(mode="before")
    @classmethod
    def _bare_values(cls, value: Any) -> Any:
        return {"values": value} if isinstance(value, list | str) else value

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        if sum(map(bool, (self.values, self.dataset, self.days, self.months, self.years))) != 1:
            raise ValueError("give exactly one of values, dataset, days, months and years")
        if bool(self.dataset) != bool(self.column):
            raise ValueError("dataset and column go together")
        if self.format and not self.is_date:
            raise ValueError("format goes with days, months or years")
        return self

    @property
    def is_date(self) -> bool:
        return bool(self.days or self.months or self.years)


class Sdmx(Model):
    """A data query to an SDMX 2.1 REST service."""

    base: Url = "https://esploradati.istat.it/SDMXWS/rest"
    flow: str
    """The dataflow: `41_983`, or in full `IT1,41_983,1.0`."""
    key: str = "all"
    """Codes in the order of the dimensions: `A.F.072006+082053.` leaves the last one open."""
    start: str | None = None
    end: str | None = None
    """The first and last period, both included."""


class Situas(Model):
    """A report of ISTAT's register of territorial units."""

    base: Url = "https://situas-servizi.istat.it/publish"
    report: int = Field(gt=0)
    date: str | None = None
    """The day of the snapshot, as YYYY-MM-DD. For report 129, the day from which changes are listed."""
    start: str | None = None
    end: str | None = None
    """In place of `date`, for a report on a period."""

    @model_validator(mode="after")
    def _day_or_period(self) -> Self:
        if bool(self.start) != bool(self.end) or bool(self.date) == bool(self.start):
            raise ValueError('give either date, such as 2024-01-01 or "{today}", or both start and end')
        return self


class Jsf(Model):
    """A PrimeFaces DataTable on a JSF page."""

    url: Url
    table: str
    """The table's id in the page, such as `form:results`."""
    submit: str | None = None
    """The name of the search button, if the table appears only after a search."""
    inputs: dict[str, str] = Field({})
    """What to fill in before pressing it, by the name of the input."""
    page_size: int | None = Field(None, gt=0)
    """Defaults to the page's own."""

    @model_validator(mode="after")
    def _inputs_are_submitted(self) -> Self:
        if self.inputs and not self.submit:
            raise ValueError("inputs need submit, the name of the form's search button")
        return self


class Source(Model):
    url: Url | None = None
    urls: list[Url] = Field([])
    sdmx: Sdmx | None = None
    situas: Situas | None = None
    jsf: Jsf | None = None

    parameters: dict[str, Parameter] = Field({})
    """Placeholders. Every combination of their values is fetched."""
    zipped: dict[str, Values] = Field({})
    """Placeholders whose lists advance together."""

    headers: dict[str, str] = Field({})
    """`${NAME}` in a value is read from the environment, and is a secret."""
    file_name: FileName | None = None
    """The name of a response, where the publisher's does not tell its format."""
    html: bool = False
    """The data is a table in a web page. Otherwise a web page is taken for an error page."""

    retries: int = Field(3, ge=0, le=20)
    retry_wait: float = Field(1, ge=0, allow_inf_nan=False)
    """Seconds before the first retry. Each later wait is twice as long."""
    max_wait: float = Field(300, ge=0, allow_inf_nan=False)
    """The longest wait in seconds. A server that asks for more counts as down."""
    timeout: float = Field(120, gt=0, allow_inf_nan=False)
    """Seconds of silence after which a request has failed."""
    requests_per_minute: float | None = Field(None, gt=0, allow_inf_nan=False)
    """For each host. ISTAT's hosts never get more than five."""
    max_megabytes: float = Field(20_000, gt=0, allow_inf_nan=False)
    """For all responses together."""
    max_urls: int = Field(10_000, gt=0)
    """Also the most pages of one JSF table."""

    @classmethod
    def literal(cls, url: str) -> Self:
        """A URL whose braces are no placeholders. They are percent-encoded, as they are when sent."""
        return cls(url=PLACEHOLDER.sub(r"%7B\1%7D", url))

    @property
    def templates(self) -> list[str]:
        """Every setting that may hold placeholders."""
        texts = [self.url, *self.urls]
        if self.sdmx:
            texts += [self.sdmx.flow, self.sdmx.key, self.sdmx.start, self.sdmx.end]
        if self.situas:
            texts += [self.situas.date, self.situas.start, self.situas.end]
        if self.jsf:
            texts += [self.jsf.url, *self.jsf.inputs.values()]
        return [text for text in texts if text]

    @property
    def placeholders(self) -> set[str]:
        return {name for text in self.templates for name in PLACEHOLDER.findall(text)}

    @property
    def datasets(self) -> list[str]:
        """The datasets that must be loaded before this source can be fetched."""
        return sorted({parameter.dataset for parameter in self.parameters.values() if parameter.dataset})

    @field_validator("headers")
    @classmethod
    def _sendable_headers(cls, headers: dict[str, str]) -> dict[str, str]:
        for name, value in headers.items():
            if not re.fullmatch(r"[A-Za-z0-9_.-]+", name):
                raise ValueError(f'"{name}" is not a header name: use letters, digits and -')
            if name.lower() == "authorization" and not SECRET.search(value):
                raise ValueError('keep the secret out of the catalog: write "Bearer ${MY_TOKEN}" and set it')
        return headers

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.url, self.urls, self.sdmx, self.situas, self.jsf))) > 1:
            raise ValueError("give only one of url, urls, sdmx, situas and jsf")
        return self

    @model_validator(mode="after")
    def _placeholders_match(self) -> Self:
        declared = [*self.parameters, *self.zipped]
        for name in declared:
            if name in BUILT_IN or declared.count(name) > 1:
                raise ValueError(f"{{{name}}} already has a value: choose another name")
            if name not in self.placeholders:
                raise ValueError(f"{{{name}}} has values but is not used: use it or remove it")
        if unknown := sorted(self.placeholders - {*declared, *BUILT_IN}):
            raise ValueError(
                f"{{{unknown[0]}}} has no values: list them under parameters, "
                "or write %7B and %7D for braces that belong to the URL"
            )
        lengths = {len(values) for values in self.zipped.values()}
        if len(lengths) > 1 or 0 in lengths:
            raise ValueError("the lists under zipped must be equally long, and not empty")
        return self
