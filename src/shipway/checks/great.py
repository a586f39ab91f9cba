"""The `great_expectations` section, run on the real library."""

import os
import sys
from collections.abc import Iterator
from typing import Any

from shipway.catalog.expectations import GreatExpectation
from shipway.catalog.problems import nearest
from shipway.checks.results import SAMPLE_ROWS, Result, counted
from shipway.checks.rows import Rows
from shipway.errors import ShipwayError
from shipway.warehouse.database import columns, compose

PANDAS_TYPES = {"integer": "Int64", "numeric": "float64", "double": "float64", "boolean": "boolean"}


def check(rows: Rows, expectations: list[GreatExpectation]) -> Iterator[Result]:
    validator = _validator(rows)
    from great_expectations.core import ExpectationConfiguration
    from great_expectations.expectations.registry import list_registered_expectation_implementations

    known = list_registered_expectation_implementations()
    for expectation in expectations:
        name = expectation.expectation_type
        if name not in known:
            raise ShipwayError(f'Great Expectations has no "{name}".{nearest(name, known)}')
        _refuse_unknown_arguments(expectation)
        result_format = {"result_format": "SUMMARY", "partial_unexpected_count": SAMPLE_ROWS}
        configuration = ExpectationConfiguration(name, {**expectation.kwargs, "result_format": result_format})
        try:
            [outcome] = validator.graph_validate([configuration], runtime_configuration={"catch_exceptions": False})
        except Exception as error:  # the library raises built-in kinds as well as its own
            raise ShipwayError(f"Great Expectations cannot run {name}: {error}\nSee expectations.yaml.") from None
        yield _result(rows, expectation, outcome)


def _refuse_unknown_arguments(expectation: GreatExpectation) -> None:
    """The library ignores them, which would let a misspelt `max_value` pass everything."""
    from great_expectations.expectations.registry import get_expectation_impl

    kind = get_expectation_impl(expectation.expectation_type)
    allowed = {*kind.domain_keys, *kind.success_keys, *kind.args_keys, *kind.default_kwarg_values}
    for argument in expectation.kwargs.keys() - allowed:
        raise ShipwayError(
            f'{expectation.expectation_type} has no argument "{argument}".{nearest(argument, sorted(allowed))}'
        )


def _validator(rows: Rows) -> Any:
    """Without a data context, the library writes no file and has nothing that reports usage."""
    os.environ["GE_USAGE_STATS"] = "FALSE"
    # jsonschema would spend five seconds building a grammar for a format that nothing here uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import pandas as pd
    from great_expectations.core.batch import Batch
    from great_expectations.execution_engine import PandasExecutionEngine
    from great_expectations.validator.validator import Validator

    names = list(rows.table.columns)
    found = rows.run("SELECT {names} FROM {rows} AS r ORDER BY source_row, row_id", names=columns(["row_id", *names]))
    frame = pd.DataFrame(found, columns=["row_id", *names], dtype=object).set_index("row_id").rename_axis(None)
    for name, column in rows.table.columns.items():
        if column.type in PANDAS_TYPES:
            frame[name] = frame[name].astype(PANDAS_TYPES[column.type])
    validator = Validator(execution_engine=PandasExecutionEngine(), batches=[Batch(data=frame)])
    validator.metrics_calculator.show_progress_bars = False
    return validator


def _result(rows: Rows, expectation: GreatExpectation, outcome: Any) -> Result:
    arguments = ", ".join(f"{name}={value}" for name, value in expectation.kwargs.items())
    passed = Result(
        table=rows.table.table,
        tier="great_expectations",
        check=f"{expectation.expectation_type}({arguments})",
    )
    if outcome.success:
        return passed
    details = outcome.result
    count, row_ids = details.get("unexpected_count"), details.get("partial_unexpected_index_list") or []
    named = [value for value in expectation.kwargs.values() if isinstance(value, str) and value in rows.table.columns]
    samples = rows.samples(compose("row_id = ANY({ids}::uuid[])", ids=list(row_ids)), named) if row_ids else []
    found = f"broken by {counted(count)}" if count else f"observed {details.get('observed_value')}"
    return passed.model_copy(update={"status": "failed", "found": found, "samples": samples})
