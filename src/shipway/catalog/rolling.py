"""The `rolling` key of dataset.yaml: a live feed that Mage republishes on a schedule."""

from typing import Literal

from pydantic import Field, field_validator

from shipway.catalog.model import ColumnName, Model

INTERVALS = ("@hourly", "@daily", "@weekly", "@monthly")


class Retention(Model):
    column: ColumnName
    """A date or timestamp column."""
    days: float = Field(gt=0)
    """Rows this much older than the newest one are dropped."""


class Rolling(Model):
    schedule: str
    """@hourly, @daily, @weekly, @monthly, or a cron expression in UTC."""
    mode: Literal["replace", "accumulate"] = "accumulate"
    """Whether a fetch replaces all the rows, or only those with the same key."""
    retention: Retention | None = None

    @field_validator("schedule")
    @classmethod
    def _is_a_schedule(cls, schedule: str) -> str:
        if schedule not in INTERVALS:
            from cron_converter import Cron

            try:
                Cron(schedule)
            except ValueError:
                raise ValueError(f'"{schedule}" is neither a cron expression nor {", ".join(INTERVALS)}') from None
        return schedule
