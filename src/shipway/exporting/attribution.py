"""How to credit a release."""

from shipway.catalog.index import Dataset, Release


def title(dataset: Dataset) -> str:
    return dataset.dataset_name.get("en") or dataset.name


def licence_name(release: Release) -> str:
    return release.license.name or release.license.id or "unresolved"


def citation(dataset: Dataset, release: Release) -> str:
    year = f" ({release.released_at.year})" if release.released_at else ""
    parts = [
        dataset.publisher.name + year,
        f"{title(dataset)}, version {release.version}",
        dataset.dataset_url or release.source_url,
        release.retrieved_at and f"Retrieved {release.retrieved_at}",
        f"Licence: {licence_name(release)}",
    ]
    return ". ".join(str(part) for part in parts if part) + "."


def notice(dataset: Dataset, release: Release, *, approved: bool) -> str:
    terms = release.license
    paragraphs = [
        not approved and "NOT APPROVED. These rows have not been approved for use.",
        citation(dataset, release),
        terms.url and f"Terms: {terms.url}",
        not terms.id and "The licence is unresolved. Ask the publisher before you pass these rows on.",
        terms.commercial_use is False and "Commercial use is not allowed.",
        terms.note,
        "Changes: the publisher's file was reshaped and typed with Shipway.",
    ]
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph) + "\n"
