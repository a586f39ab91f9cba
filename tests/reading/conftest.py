import csv
import io

import pytest
from click.testing import CliRunner

from shipway.catalog.recipe import Recipe
from shipway.cli.read import read as read_command
from shipway.reading.shaping import shape
from shipway.reading.tidy import read_tidy, write_tidy


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Text or bytes as a file of its own. A path is left as it is."""

    def save(content, name="t.csv"):
        if not isinstance(content, str | bytes):
            return content
        path = tmp_path_factory.mktemp("file") / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="session")
def read(save):
    """What `shipway read` prints, as rows of cells."""

    def read(content, *options, name="t.csv"):
        result = CliRunner().invoke(read_command, [str(save(content, name)), *options], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return list(csv.reader(io.StringIO(result.stdout_bytes.decode(), newline="")))

    return read


@pytest.fixture(scope="session")
def declare():
    """A recipe. A column given as just a type is read from the header of its own name."""

    def declare(columns, name="t.csv", **keys):
        full = {key: {"from": key, "type": spec} if isinstance(spec, str) else spec for key, spec in columns.items()}
        return Recipe.model_validate({"file_name": name, "declared_in": "dataset.yaml", "columns": full, **keys})

    return declare


@pytest.fixture(scope="session")
def ship(save, declare, tmp_path_factory):
    """A file, tidied and shaped."""

    def ship(content, columns, name="t.csv", **keys):
        recipe = declare(columns, name, **keys)
        out = tmp_path_factory.mktemp("tidy") / "tidy.parquet"
        rows = write_tidy(save(content, name), recipe, out)
        shaped = shape(read_tidy(out.read_bytes(), "tidy.parquet"), recipe)
        assert shaped.read == rows
        assert shaped.read * shaped.scale == shaped.rows.num_rows + sum(shaped.dropped.values())
        return shaped

    return ship


@pytest.fixture(scope="session")
def landed(ship):
    """The shaped rows as tuples, without their source row."""

    def landed(*arguments, **keys):
        rows = ship(*arguments, **keys).rows.drop_columns("source_row")
        return [tuple(row.values()) for row in rows.to_pylist()]

    return landed
