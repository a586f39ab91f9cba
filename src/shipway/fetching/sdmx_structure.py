"""What the codes of an SDMX dataflow mean: its data structure and codelists, from SDMX-ML 2.1."""

from pathlib import Path

from lxml import etree

from shipway.catalog.model import Model
from shipway.catalog.source import Source
from shipway.errors import ShipwayError
from shipway.fetching.download import downloader
from shipway.fetching.plain_file import refuse_web_page
from shipway.fetching.queries import url_part

ACCEPT = "application/vnd.sdmx.structure+xml;version=2.1"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


class Reference(Model):
    agency: str = "all"
    id: str
    version: str = "latest"


class Component(Model):
    id: str
    codelist: Reference | None


class DataStructure(Model):
    id: str
    names: dict[str, str]
    """By language."""
    dimensions: list[Component]
    """In the order of a query's key, which leaves time out."""
    time_dimension: str | None
    attributes: list[Component]


class Code(Model):
    id: str
    names: dict[str, str]
    parent: str | None


class Codelist(Model):
    id: str
    names: dict[str, str]
    codes: list[Code]

    def labels(self, language: str = "en") -> dict[str, str]:
        """A code without a name in `language` gets its first name."""
        return {code.id: code.names.get(language) or next(iter(code.names.values()), code.id) for code in self.codes}


def fetch_data_structure(source: Source, *, state_dir: Path) -> DataStructure:
    """The structure of the source's dataflow, in one query."""
    parts = source.sdmx.flow.split(",") if source.sdmx else [""]
    fields = ("agency", "id", "version") if len(parts) > 1 else ("id",)
    flow = Reference(**dict(zip(fields, parts, strict=False)))
    return parse_data_structure(*_fetch(source, "dataflow", flow, "datastructure", state_dir))


def fetch_codelist(source: Source, codelist: Reference, *, state_dir: Path) -> Codelist:
    return parse_codelist(*_fetch(source, "codelist", codelist, "none", state_dir))


def parse_data_structure(xml: bytes, origin: str) -> DataStructure:
    structure = _only(xml, "DataStructure", origin)
    dimensions = structure.xpath(
        "*/*[local-name()='DimensionList']/*[local-name()='Dimension' or local-name()='MeasureDimension']"
    )
    time = structure.find("*/{*}DimensionList/{*}TimeDimension")
    return DataStructure(
        id=structure.get("id"),
        names=_names(structure),
        dimensions=[_component(each) for each in sorted(dimensions, key=lambda d: int(d.get("position", 0)))],
        time_dimension=None if time is None else time.get("id", "TIME_PERIOD"),
        attributes=[_component(each) for each in structure.iterfind("*/{*}AttributeList/{*}Attribute")],
    )


def parse_codelist(xml: bytes, origin: str) -> Codelist:
    codelist = _only(xml, "Codelist", origin)
    codes = [
        Code(id=code.get("id"), names=_names(code), parent=_referenced_id(code, "Parent"))
        for code in codelist.iterfind("{*}Code")
    ]
    return Codelist(id=codelist.get("id"), names=_names(codelist), codes=codes)


def _fetch(source: Source, kind: str, item: Reference, references: str, state_dir: Path) -> tuple[bytes, str]:
    if not source.sdmx:
        raise ShipwayError("Only an SDMX source has structures. Give sdmx under source in dataset.yaml.")
    path = "/".join(url_part(part, keep="@") for part in (item.agency, item.id, item.version))
    url = f"{source.sdmx.base.rstrip('/')}/{kind}/{path}?references={references}"
    with downloader(source, state_dir) as client:
        return client.get(url, refuse_web_page, headers={"Accept": ACCEPT}).path.read_bytes(), url


def _only(xml: bytes, kind: str, origin: str) -> etree._Element:
    try:
        message = etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise ShipwayError(f"{origin} is not SDMX-ML ({error.msg}). Check the service's address.") from None
    found = message.findall(f"{{*}}Structures/*/{{*}}{kind}")
    if len(found) != 1:
        raise ShipwayError(f"{origin} holds {len(found)} {kind} elements, not one. Give the agency, id and version.")
    return found[0]


def _component(element: etree._Element) -> Component:
    ref = element.find("{*}LocalRepresentation/{*}Enumeration/{*}Ref")
    codelist = None
    if ref is not None:
        codelist = Reference(agency=ref.get("agencyID"), id=ref.get("id"), version=ref.get("version", "1.0"))
    return Component(id=element.get("id") or _referenced_id(element, "ConceptIdentity"), codelist=codelist)


def _referenced_id(element: etree._Element, child: str) -> str | None:
    ref = element.find(f"{{*}}{child}/{{*}}Ref")
    return None if ref is None else ref.get("id")


def _names(element: etree._Element) -> dict[str, str]:
    return {name.get(_LANGUAGE, "en"): name.text or "" for name in element.iterfind("{*}Name")}
