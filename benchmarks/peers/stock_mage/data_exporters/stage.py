from mage_ai.io.config import ConfigFileLoader
from mage_ai.io.postgres import Postgres

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(rows, **kwargs):
    with Postgres.with_config(ConfigFileLoader()) as database:
        database.export(rows, "peer_staging", "emissions", index=False, if_exists="replace", allow_reserved_words=True)
