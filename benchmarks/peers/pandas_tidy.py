"""pandas and boto3, as one would first write it."""

import sys

import boto3
import pandas as pd

file = sys.argv[1]
s3 = boto3.client("s3")
s3.upload_file(file, "shipway", "peer/bulky.csv")
pd.read_csv(file, dtype={"place": str}).to_parquet("peer.parquet")
s3.upload_file("peer.parquet", "shipway", "peer/bulky.parquet")
