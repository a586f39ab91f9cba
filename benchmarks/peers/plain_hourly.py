"""The hourly view by hand: COPY the readings into a keyed table, and build the same view. No checks, no versions."""

import io
import sys

import psycopg2
import pyarrow.csv
import pyarrow.parquet

file, select = sys.argv[1:]
rows = io.BytesIO()
pyarrow.csv.write_csv(pyarrow.parquet.read_table(file), rows)
rows.seek(0)
with psycopg2.connect("") as connection, connection.cursor() as cursor:
    cursor.execute(
        "CREATE TABLE peer.speeds (way_id bigint, local_time timestamp, speed_kmh float8, "
        "PRIMARY KEY (way_id, local_time))"
    )
    cursor.copy_expert("COPY peer.speeds FROM STDIN (FORMAT csv, HEADER)", rows, 1 << 20)
    cursor.execute(f"ANALYZE peer.speeds; CREATE MATERIALIZED VIEW peer.hourly AS {select}")
    cursor.execute("CREATE UNIQUE INDEX ON peer.hourly (segment_id)")
