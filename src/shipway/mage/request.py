"""What a run was asked to load: the variables of the CLI, a trigger or a notebook."""

from pathlib import Path
from typing import Any

from shipway import settings
from shipway.catalog.catalog import at_one_state
from shipway.catalog.locations import Location
from shipway.catalog.plan import Plan, make_plan
from shipway.catalog.problems import nearest
from shipway.errors import ShipwayError
from shipway.warehouse.database import point_sql_blocks_here
from shipway.workspace import Workspace

VARIABLES = ("source_release_version", "source_versions", "source_bucket", "source_fetch")
BODY = '{"pipeline_run": {"variables": {"source_release_version": "2024"}}}'


def workspace_of(kwargs: dict[str, Any]) -> Workspace:
    """Also reads its settings, for a Mage that Shipway did not start."""
    workspace = Workspace(Path(kwargs["repo_path"]).parent)
    settings.load_dotenv(workspace)
    point_sql_blocks_here()
    return workspace


def mage_run(kwargs: dict[str, Any]) -> str:
    """Tells one Mage run from every other. Blocks run by hand belong to none."""
    if kwargs.get("pipeline_run_id") is None:
        return "notebook"
    return f"{kwargs['trigger_name']}/{kwargs['pipeline_run_id']}/{kwargs['execution_date']:%Y%m%dT%H%M%S.%f}"


def requested_plan(location: Location, kwargs: dict[str, Any]) -> Plan:
    if "variables" in kwargs:
        raise ShipwayError(f'Mage does not read a request body of the form {{"variables": ...}}. Send {BODY}')
    for name in kwargs:
        if name.startswith("source_") and name not in VARIABLES:
            raise ShipwayError(f'Unknown variable "{name}".{nearest(name, VARIABLES)}')
    bucket = kwargs.get("source_bucket") or settings.targets().bucket
    if bucket not in settings.allowed_buckets():
        raise ShipwayError(f'source_bucket "{bucket}" is neither SHIPWAY_BUCKET nor in SHIPWAY_ALLOWED_BUCKETS.')
    version, versions = kwargs.get("source_release_version"), kwargs.get("source_versions") or {}
    if not isinstance(versions, dict):
        raise ShipwayError('source_versions takes a version for each dataset id, as {"my-towns": "2024"}.')
    chosen = None if version is None else _version(version)
    named = {dataset: _version(value) for dataset, value in versions.items()}
    return at_one_state(location, lambda catalog: make_plan(catalog, kwargs["pipeline_uuid"], bucket, chosen, named))


def _version(value: Any) -> str:
    if type(value) not in (str, int):
        raise ShipwayError(f"Put the version {value} in quotes: as a number, 2024.10 would be 2024.1.")
    return str(value)
