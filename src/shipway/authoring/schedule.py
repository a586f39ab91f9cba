"""Gives a feed's pipeline its fetch block and its Mage schedule."""

from pathlib import Path
from typing import Any

import yaml

from shipway.authoring.pipeline import block_entry, dump_metadata, metadata_file
from shipway.authoring.templates import render, write_new
from shipway.catalog.catalog import Shipment
from shipway.workspace import write_atomically

FETCH = "load_fetch"
CONDITION = "if_there_is_news"


def add_schedule(project: Path, shipment: Shipment) -> list[Path]:
    """Returns the files that it changed. A file-only dataset's pipeline is the fetch block alone."""
    if not shipment.is_feed:
        return []
    pipeline, file = shipment.pipeline, metadata_file(project, shipment.pipeline)
    empty = {"uuid": pipeline, "name": pipeline, "type": "python", "run_pipeline_in_one_process": True, "blocks": []}
    metadata: dict[str, Any] = yaml.safe_load(file.read_text()) if file.exists() else empty
    written = []
    if not any(block["uuid"] == FETCH for block in metadata["blocks"]):
        _add_fetch(metadata)
        write_atomically(file, dump_metadata(metadata))
        written.append(file)
    triggers = file.with_name("triggers.yaml")
    written += write_new(triggers, render("pipeline/triggers.yaml", pipeline=pipeline))
    if shipment.rolling and _set_interval(triggers, pipeline, shipment.rolling.schedule):
        written.append(triggers)
    return list(dict.fromkeys(written))


def _add_fetch(metadata: dict[str, Any]) -> None:
    for block in metadata["blocks"]:
        if block["uuid"] == "load_catalog":
            block["upstream_blocks"].append(FETCH)
            condition: dict[str, Any] = {
                "uuid": CONDITION,
                "name": CONDITION,
                "type": "conditional",
                "language": "python",
            }
            condition |= {"upstream_blocks": ["load_catalog"], "downstream_blocks": []}
            metadata["conditionals"] = [*(metadata.get("conditionals") or []), condition]
    metadata["blocks"].insert(0, block_entry(FETCH))


def _set_interval(file: Path, pipeline: str, interval: str) -> bool:
    """In the form that Mage itself writes, which it then leaves alone."""
    triggers = yaml.safe_load(file.read_text())["triggers"]
    name = f"{pipeline}_schedule"
    schedule = next((trigger for trigger in triggers if trigger["name"] == name), None)
    if schedule is None:
        [schedule] = yaml.safe_load(render("pipeline/triggers.yaml", pipeline=pipeline))["triggers"]
        schedule |= {"name": name, "schedule_type": "time", "settings": {"skip_if_previous_running": True}}
        triggers.append(schedule)
    elif schedule["schedule_interval"] == interval:
        return False
    schedule["schedule_interval"] = interval
    write_atomically(file, yaml.safe_dump({"triggers": triggers}))
    return True
