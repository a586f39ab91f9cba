"""What a check found."""

from typing import Literal

from shipway.catalog.model import Model
from shipway.reading.table import describe_row

SAMPLE_ROWS = 5


class Result(Model):
    table: str
    tier: str
    check: str
    status: Literal["passed", "failed", "warning"] = "passed"
    found: str = ""
    samples: list[dict[str, str | None]] = []
    """Offending rows, each with its source_row."""

    def explain(self, file_name: str) -> str:
        lines = [f'{self.table}, check "{self.check}": {self.found}.']
        for sample in self.samples:
            values = ", ".join(f"{name} = {_shown(value)}" for name, value in sample.items() if name != "source_row")
            row = sample.get("source_row")
            place = f"{file_name}, {describe_row(int(row))}: " if row else ""
            lines.append(f"  {place}{values}")
        return "\n".join(lines)


def failures(results: list[Result]) -> list[Result]:
    return [result for result in results if result.status == "failed"]


def counted(count: int, noun: str = "row") -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _shown(value: str | None) -> str:
    return "NULL" if value is None else f'"{value}"'
