"""Starts the OpenMetadata sync in a process of its own, which no load waits for."""

import os
import subprocess
import sys

from shipway.progress import say
from shipway.warehouse.database import Database

URL, TOKEN = "SHIPWAY_OPENMETADATA_URL", "SHIPWAY_OPENMETADATA_TOKEN"


def is_configured() -> bool:
    return bool(os.environ.get(URL) and os.environ.get(TOKEN))


def after_serving(database: Database, dataset_ids: list[str]) -> None:
    if not (is_configured() and dataset_ids):
        return
    command = [sys.executable, "-P", "-m", "shipway.lineage.background", *dataset_ids]
    quiet = subprocess.DEVNULL
    try:
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError as error:
        say(f"The OpenMetadata sync did not start: {error}. Run `shipway sync`.")
