"""The Bronze log, and each dataset's status."""

from shipway.warehouse.migrate import run_script

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    run_script(__file__)
