"""The registry, the ledger and the state of each release."""

from shipway.warehouse.migrate import run_script

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_script(__file__)
