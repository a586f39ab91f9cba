"""The state of the OpenMetadata sync, and what it pulls back."""

from shipway.warehouse.migrate import run_script

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    run_script(__file__)
