"""The process that a publish starts. Its outcome is in shipway.openmetadata_sync."""

import os
import sys

from shipway.lineage.syncing import sync
from shipway.warehouse.database import connect


def main(*dataset_ids: str) -> None:
    os.nice(19)
    with connect() as database:
        wanted = database.run(
            "SELECT dataset FROM shipway.dataset WHERE dataset_id = ANY({ids}::uuid[]) "
            "UNION SELECT dataset FROM shipway.openmetadata_sync WHERE error IS NOT NULL",
            ids=list(dataset_ids),
        )
        sync(database, {row.dataset for row in wanted})


if __name__ == "__main__":
    main(*sys.argv[1:])
