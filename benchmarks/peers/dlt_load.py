"""dlt on its fastest path (Arrow, Parquet loader) into staging, then the SQL that stock Mage runs."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["RUNTIME__DLTHUB_TELEMETRY"] = "false"

import boto3
import dlt
import pyarrow as pa
import pyarrow.csv

body = boto3.client("s3").get_object(Bucket="shipway", Key=os.environ["BENCH_KEY"])["Body"].read()
options = pyarrow.csv.ConvertOptions(column_types={"place": pa.string()})
rows = pyarrow.csv.read_csv(pa.BufferReader(body), convert_options=options)
rows = rows.append_column("source_row", pa.arange(2, len(rows) + 2))
publish = (Path(__file__).parent / "stock_mage/data_exporters/publish.sql").read_text()

with TemporaryDirectory() as folder:
    destination = dlt.destinations.postgres(os.environ["SHIPWAY_DATABASE_URL"])
    pipeline = dlt.pipeline("bench", pipelines_dir=folder, destination=destination, dataset_name="peer_staging")
    pipeline.run(rows, table_name="emissions", write_disposition="replace", loader_file_format="parquet")
    with pipeline.sql_client() as client:
        client.execute_sql(publish.replace("{{ env_var('BENCH_RELEASE') }}", os.environ["BENCH_RELEASE"]))
