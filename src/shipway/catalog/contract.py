"""What the approval of a rolling dataset covers: all that decides its rows, but for the feed itself."""

from pathlib import Path

import yaml

from shipway.catalog.catalog import Shipment
from shipway.catalog.model import fingerprint
from shipway.errors import ShipwayError

SUFFIXES = {"python": ".py", "sql": ".sql", "r": ".r", "yaml": ".yaml", "markdown": ".md"}


def contract(project: Path, shipment: Shipment) -> str:
    feed = shipment.model_dump(mode="json", include={"source", "rolling"}, exclude_defaults=True)
    feed["rolling"].pop("schedule")
    parts = [shipment.declaration_fingerprint(), shipment.expectations_fingerprint(), feed]
    return fingerprint([*parts, _blocks(project, shipment.pipeline)])


def _blocks(project: Path, pipeline: str) -> dict[str, object]:
    """Code and wiring only: Mage rewrites the rest of metadata.yaml whenever a block is run by hand."""
    try:
        metadata = yaml.safe_load((project / "pipelines" / pipeline / "metadata.yaml").read_text())
        return {
            block["uuid"]: [
                (project / f"{block['type']}s" / (block["uuid"] + SUFFIXES[block["language"]])).read_text(),
                block["upstream_blocks"],
            ]
            for block in metadata["blocks"]
            if block["type"] not in ("markdown", "scratchpad")
        }
    except (OSError, KeyError, yaml.YAMLError) as error:
        raise ShipwayError(f"Cannot read the blocks of {pipeline}: {error}\nRun `shipway check`.") from None
