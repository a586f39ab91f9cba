"""validation_report.md. It holds no time or machine, so an unchanged rerun leaves it as it is."""

import re
from collections.abc import Iterable, Iterator, Sequence

from shipway.checks.diff import Diff, Key
from shipway.checks.profile import Profile
from shipway.checks.results import Result, counted, failures
from shipway.checks.validation import Validation
from shipway.warehouse.ledger import rows_expected


def report(validation: Validation, further: list[str]) -> str:
    sections = [_verdict, _findings, _checks, _accounting, _profiles, _changes]
    parts = [part for section in sections for part in section(validation)]
    return "\n\n".join([*parts, *further, *_credit(validation)]) + "\n"


def describe_diff(diff: Diff) -> Iterator[str]:
    yield (
        f"`{diff.table}`: {diff.added:,} added, {diff.removed:,} removed, {diff.changed:,} changed, "
        f"{diff.unchanged:,} unchanged."
    )
    if diff.changed:
        yield markdown_table(["Column", "Rows changed"], [(name, n) for name, n in diff.columns.items() if n])
    if diff.movers:
        moves = [(mover.column, _key(mover.key), mover.before, mover.after, mover.change) for mover in diff.movers]
        yield markdown_table(["Largest movers", "Key", "Before", "After", "Change"], moves)
    for label, keys in (("First added", diff.added_examples), ("First removed", diff.removed_examples)):
        if keys:
            yield markdown_table([label], [[_key(key)] for key in keys])


def _verdict(validation: Validation) -> Iterator[str]:
    results, file = validation.results, validation.shipment.release.file
    failed, warned = len(failures(results)), sum(result.status == "warning" for result in results)
    yield f"# Validation of {validation.shipment}"
    yield (
        f"**{'FAILED' if failed else 'PASSED'}**: {counted(len(results), 'check')}, {failed} failed, "
        f"{counted(warned, 'warning')}.{'' if validation.landed else ' Nothing was published.'}"
    )
    facts = [("File", file.name), ("SHA-256", file.sha256), ("Release id", validation.evidence.release_id)]
    yield markdown_table(["Input", "Value"], [*facts, ("Digest of the rows", validation.evidence.digest)])


def _findings(validation: Validation) -> Iterator[str]:
    for status, title in (("failed", "Failures"), ("warning", "Warnings")):
        found = [result for result in validation.results if result.status == status]
        if found:
            yield f"## {title}"
        for result in found:
            yield f"`{result.table}`: {markdown_text(result.check)}: {markdown_text(result.found)}."
            if result.samples:
                yield markdown_table(list(result.samples[0]), [list(sample.values()) for sample in result.samples])


def _checks(validation: Validation) -> Iterator[str]:
    def row(result: Result) -> list[str]:
        return [result.table, result.tier, result.check, result.status]

    yield "## Checks"
    yield markdown_table(["Table", "Tier", "Check", "Result"], map(row, validation.results))


def _accounting(validation: Validation) -> Iterator[str]:
    entry = validation.entry
    steps: list[tuple[str, int]] = [("Read from the file", entry.rows_read)]
    if entry.scale != 1:
        steps.append((f"After the unpivot ({entry.scale} for each)", entry.rows_read * entry.scale))
    steps += [(f"Dropped: {rule}", count) for rule, count in sorted(entry.dropped.items())]
    steps.append(("To land", rows_expected(entry)))
    if entry.carried:
        steps.append(("Kept from earlier files", sum(entry.carried.values())))
    verb = "Landed in" if validation.landed else "Built for"
    yield "## Row accounting"
    yield markdown_table(
        ["Step", "Rows"], [*steps, *((f"{verb} {name}", n) for name, n in validation.evidence.rows.items())]
    )
    if entry.reader_notes:
        yield "\n".join(f"- {markdown_text(note)}" for note in entry.reader_notes)


def _profiles(validation: Validation) -> Iterator[str]:
    def described(found: Profile) -> Iterator[str]:
        if found.spans:
            spans = [
                (name, int(count or 0), *(cell or "" for cell in rest)) for name, (count, *rest) in found.spans.items()
            ]
            yield markdown_table(["Column", "Values", "Least", "Greatest", "Mean"], spans)
        for name, values in found.categories.items():
            if values:
                title = f"{name} ({len(values)} of {counted(values[0][2], 'value')})"
                yield markdown_table([title, "Rows"], [(label, count) for label, count, _ in values])

    for table, found in validation.profiles.items():
        if parts := list(described(found)):
            yield from [f"## Profile of {table}", *parts]


def _changes(validation: Validation) -> Iterator[str]:
    shipment = validation.shipment
    if validation.landed and (previous := shipment.dataset.before(shipment.release)):
        yield f"## Change from {previous.version}"
        if validation.changes is None:
            yield f"Release {previous.version} is not in this database. Ship it, then validate this one again."
        for diff in validation.changes or []:
            yield from describe_diff(diff)


def _credit(validation: Validation) -> Iterator[str]:
    dataset, release = validation.shipment.dataset, validation.shipment.release
    licence = release.license
    commercial = {True: "Commercial use is allowed", False: "Commercial use is not allowed", None: None}
    terms = [
        licence.name or licence.id or "Not resolved",
        licence.url,
        commercial[licence.commercial_use],
        licence.note,
    ]
    citation = [
        dataset.publisher.name + (f" ({release.released_at.year})" if release.released_at else ""),
        f"{dataset.dataset_name.get('en') or dataset.name}, version {release.version}",
        release.source_url or dataset.dataset_url,
        release.retrieved_at and f"Retrieved {release.retrieved_at}",
    ]
    yield "## Licence and citation"
    for label, parts in (("Licence", terms), ("Cite as", citation)):
        yield f"{label}: " + " ".join(f"{markdown_text(str(part).rstrip('.'))}." for part in parts if part)


def _key(key: Key) -> str:
    return ", ".join("NULL" if value is None else value for value in key.values())


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Padded, so that it also reads well on a terminal."""

    def cell(value: object) -> str:
        return "NULL" if value is None else f"{value:,}" if isinstance(value, int) else markdown_text(str(value))

    lines = [[cell(value) for value in row] for row in [header, *rows]]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


def markdown_text(value: str) -> str:
    """Shows as written: nothing in a cell or a title becomes markup."""
    escaped = re.sub(r"[\\`*\[\]<>|~$&]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", value)
    return re.sub(r"[\x00-\x1f\x7f]", lambda match: repr(match[0])[1:-1], escaped)
