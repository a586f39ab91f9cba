"""`make demo`: ships the bundled samples, then shows approval in a throwaway copy of the workspace."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from shipway import settings
from shipway.authoring.editing import editing, entry_of
from shipway.catalog.catalog import INDEX, Catalog
from shipway.catalog.index import Quality
from shipway.catalog.locations import Folder
from shipway.services import local
from shipway.workspace import Workspace

ROOT = Path(__file__).resolve().parents[1]
SHOWN = "owid-electricity"
SERVED = (
    "SELECT country, year, carbon_intensity FROM modelled.electricity_mix_latest_v "
    "WHERE iso_code IN ('CHL', 'ITA', 'NOR') ORDER BY 1"
)
NEXT = f"""
Try next:
  source .venv/bin/activate
  shipway diff {SHOWN} 2021 2023
  shipway sql "SELECT * FROM modelled.population_napoli LIMIT 5"
  shipway browse                 # the catalogue, reports and maps
  shipway env                    # the login for Mage, whose address is above
  shipway add YOUR.csv --id your-data --version 1 && shipway ship your-data
  shipway down                   # when you are done"""


def shipway(root: Path, *arguments: str, quietly: bool = False) -> None:
    if not quietly:
        print(f"\n$ shipway {subprocess.list2cmdline(arguments)}", flush=True)
    command = [Path(sys.executable).with_name("shipway"), *arguments]
    if (done := subprocess.run(command, cwd=root, capture_output=quietly, text=True)).returncode:
        sys.exit(done.stderr or done.returncode)


def bundled() -> list[str]:
    datasets = Catalog(Folder(ROOT / "dataset-review")).index.datasets
    return [d.id for d in datasets if all((r.file.local_path or "").startswith("samples/") for r in d.releases)]


def show_approval(copy: Path) -> None:
    """The scores and the reviewer are placeholders, which is why none of this touches the real catalog."""
    for name in ("cc-mage", "dataset-review", "samples"):
        shutil.copytree(ROOT / name, copy / name)
    with editing(copy / "dataset-review" / INDEX) as index:
        for release in entry_of(index, SHOWN)["releases"]:
            release["data_quality"] = dict.fromkeys(Quality.model_fields, 3)
            release["released_at"] = release["retrieved_at"]
            release["internal_review_url"] = "https://example.org/demo"
    shipway(copy, "ship", "--all", SHOWN, quietly=True)
    shipway(copy, "approve", SHOWN, "--version", "2021", "--reviewer", "Demo")
    shipway(copy, "approve", SHOWN, "--version", "2023", "--reviewer", "Demo")
    shipway(copy, "sql", SERVED)
    shipway(copy, "rollback", SHOWN)
    shipway(copy, "sql", SERVED)


def main() -> None:
    settings.load_dotenv(Workspace(ROOT))
    if not local.is_local(Workspace(ROOT)) or os.environ.get("SHIPWAY_CATALOG"):
        sys.exit("The demo uses the local services. Unset SHIPWAY_DATABASE_URL, SHIPWAY_BUCKET and SHIPWAY_CATALOG.")
    for name in ("SHIPWAY_DATABASE_URL", "SHIPWAY_BUCKET"):
        os.environ.pop(name, None)
    shipway(ROOT, "ship", "--all", *bundled())
    print("\nNothing is served until a person approves it. In a throwaway copy of this workspace:", flush=True)
    with TemporaryDirectory() as copy:
        try:
            show_approval(Path(copy))
        finally:
            local.destroy(Workspace(Path(copy)))
    print("\nThe copy is gone. Back in this workspace:", flush=True)
    shipway(ROOT, "up")
    print(NEXT)


if __name__ == "__main__":
    main()
