"""What the Mage block export_gold calls."""

from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from shipway import settings
from shipway.errors import ShipwayError
from shipway.territories import gold
from shipway.warehouse.migrate import warehouse
from shipway.workspace import Workspace


def build_gold(kwargs: dict[str, Any]) -> dict[str, Any]:
    configuration = kwargs.get("configuration") or {}
    try:
        dataset, day = configuration["dataset"], date.fromisoformat(str(configuration["at"]))
    except (KeyError, ValueError):
        raise ShipwayError("Give export_gold a configuration such as {dataset: my-census, at: '2024-01-01'}.") from None
    settings.load_dotenv(Workspace(Path(kwargs["repo_path"]).parent))
    with warehouse() as database:
        built = gold.build(database, dataset, day, configuration.get("level"))
    print(built)
    return asdict(built)
