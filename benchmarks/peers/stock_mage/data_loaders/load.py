import os

from mage_ai.io.config import ConfigFileLoader
from mage_ai.io.s3 import S3

if "data_loader" not in globals():
    from mage_ai.data_preparation.decorators import data_loader


@data_loader
def load(**kwargs):
    rows = S3.with_config(ConfigFileLoader()).load("shipway", os.environ["BENCH_KEY"], dtype={"place": str})
    return rows.assign(source_row=rows.index + 2)
