"""XML with one element per record, and SDMX-ML observations."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from shipway.catalog.recipe import ReadSettings
from shipway.errors import ShipwayError
from shipway.reading import limits
from shipway.reading.faults import Undecided, listing, quote
from shipway.reading.records import Record, table_from_records
from shipway.reading.table import RawTable

Element = Any
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_SCHEMA_INSTANCE = "{http://www.w3.org/2001/XMLSchema-instance}"


def read_xml(path: Path, name: str, read: ReadSettings) -> RawTable:
    limits.enforce(name, path.stat().st_size, limits.IN_MEMORY_BYTES, "bytes in this format")
    parser = etree.XMLParser(encoding=read.encoding, resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except (etree.XMLSyntaxError, LookupError) as error:
        raise ShipwayError(
            f"{name} is not valid XML: {error}.\nThe file may be cut short, or need read.format or read.encoding."
        ) from None
    is_sdmx = "sdmx.org" in root.tag.lower()
    if is_sdmx and read.records in (None, "Obs") and root.find(".//{*}DataSet") is not None:
        records = list(_observations(root, name))
    else:
        is_codelist = is_sdmx and root.find(".//{*}Code") is not None
        elements = _record_elements(root, name, read.records or ("Code" if is_codelist else None))
        shared = set(elements[0].iterancestors()) & set(elements[-1].iterancestors())
        records = [(element.sourceline, _context(element, shared) | _fields(element)) for element in elements]
    if len({line for line, _ in records}) == len(records):
        return table_from_records(lambda: records, name, "line")
    counted = [(number, fields) for number, (_, fields) in enumerate(records, 1)]
    return table_from_records(lambda: counted, name, "record")


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {
        _local(key): value
        for key, value in element.attrib.items()
        if key != _LANGUAGE and not key.startswith(_SCHEMA_INSTANCE)
    }


def _record_elements(root: Element, name: str, wanted: str | None) -> list[Element]:
    found = [element for element in root.iter(etree.Element) if _local(element.tag) == wanted]
    if found:
        return found
    groups = list(_repeated(root)) or [list(root)]
    if wanted is None and len(groups) == 1 and len(Counter(element.tag for element in groups[0])) == 1:
        return groups[0]
    names = list(dict.fromkeys(_local(element.tag) for group in groups for element in group))
    problem = f"has no element {quote(wanted)}" if wanted else "does not show which elements are its records"
    raise Undecided(f"{name} {problem}.", "records", f"the record element, such as {listing(names)}")


def _repeated(parent: Element) -> Iterator[list[Element]]:
    """The outermost sets of siblings that share a name."""
    for tag, count in Counter(child.tag for child in parent).items():
        if count > 1:
            yield parent.findall(tag)
        else:
            yield from _repeated(parent.find(tag))


def _context(record: Element, shared: set[Element]) -> dict[str, str]:
    """The attributes of the elements that group the records, such as `region.name` for a town."""
    return {
        f"{_local(group.tag)}.{key}": value
        for group in record.iterancestors()
        if group not in shared
        for key, value in _attributes(group).items()
    }


def _fields(record: Element) -> dict[str, Any]:
    """Attributes and text, by their dotted path within the record. A path that repeats gives a list."""
    found: dict[str, list[str]] = {}

    def collect(element: Element, path: list[str]) -> None:
        attributes = _attributes(element)
        # <field name="Year">2020</field> is named by its attribute.
        if path and "name" in attributes and _local(element.tag).lower() in ("field", "column", "cell"):
            path = [*path[:-1], attributes.pop("name")]
        if path and (language := element.get(_LANGUAGE)):
            path = [*path, language]
        for key, value in attributes.items():
            found.setdefault(".".join([*path, key]), []).append(value)
        has_loose_text = any((text or "").strip() for text in (element.text, *(child.tail for child in element)))
        if has_loose_text or (path and not len(element) and not attributes):
            found.setdefault(".".join(path) or _local(element.tag), []).append("".join(element.itertext()))
        for child in element:
            collect(child, [*path, _local(child.tag)])

    collect(record, [])
    return {key: values[0] if len(values) == 1 else values for key, values in found.items()}


def _observations(root: Element, name: str) -> Iterator[Record]:
    """One record per observation, with what its data set, groups and series say, named as in SDMX-CSV."""
    if (footer := root.find("{*}Footer")) is not None:
        words = " ".join("".join(footer.itertext()).split())
        raise ShipwayError(
            f"{name} ends with a message from the service, so it may be incomplete: {quote(words)}.\n"
            "Ask for less data at a time."
        )
    for data_set in root.iter("{*}DataSet"):
        groups = [_components(group) for group in data_set.iterchildren("{*}Group")]
        grouped_by = sorted({key for group in groups for key in group})
        from_groups: dict[tuple[str | None, ...], dict[str, str]] = {}
        common = _components(data_set, with_attributes=False) | {
            key: value for key, value in data_set.attrib.items() if key.isupper()
        }
        for parent in (data_set, *data_set.iter("{*}Series")):
            series = {} if parent is data_set else _components(parent)
            for observation in parent.iterchildren("{*}Obs"):
                fields = series | _components(observation)
                key = tuple(fields.get(component) for component in grouped_by)
                if key not in from_groups:
                    from_groups[key] = _group_attributes(groups, fields)
                fields |= from_groups[key]
                yield observation.sourceline, fields | {k: v for k, v in common.items() if k not in fields}


def _group_attributes(groups: list[dict[str, str]], fields: dict[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for group in groups:
        dimensions = group.keys() & fields.keys()
        if dimensions and all(group[key] == fields[key] for key in dimensions):
            found |= group
    return found


def _components(element: Element, with_attributes: bool = True) -> dict[str, str]:
    """Structure-specific messages put components in attributes, and generic ones in child elements."""
    own = element.attrib.items() if with_attributes else []
    found = {key: value for key, value in own if "}" not in key and key != "type"}
    for child in element:
        tag = _local(child.tag)
        if tag in ("SeriesKey", "ObsKey", "GroupKey", "Attributes"):
            found |= {value.get("id") or value.get("concept"): value.get("value") for value in child}
        elif tag in ("ObsDimension", "Time"):
            dimension = child.get("id") or _dimension_at_observation(child)
            found[dimension] = child.get("value", child.text)
        elif tag == "ObsValue":
            found["OBS_VALUE"] = child.get("value")
    return found


def _dimension_at_observation(element: Element) -> str:
    structure = element.getroottree().getroot()[0].find("{*}Structure")
    return "TIME_PERIOD" if structure is None else structure.get("dimensionAtObservation", "TIME_PERIOD")
