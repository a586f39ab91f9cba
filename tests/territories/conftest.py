import csv
import io

import pytest


@pytest.fixture(scope="session")
def table():
    """Reads a command's CSV."""
    return lambda text: list(csv.DictReader(io.StringIO(text)))
