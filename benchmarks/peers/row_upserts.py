"""The usual way: look each row's territory up in a dictionary, and upsert its values in pages."""

import csv
import sys
from pathlib import Path

import psycopg2
from psycopg2.extras import execute_values

UPSERT = """
    INSERT INTO peer.attributes VALUES %s
    ON CONFLICT (territory_id, attribute, source, valid_from) DO UPDATE SET value = excluded.value
"""

with psycopg2.connect("") as connection, connection.cursor() as cursor, Path(sys.argv[1]).open() as file:
    cursor.execute("SELECT identifier, territory_id FROM silver.territory_identifiers WHERE type_code = 'town'")
    ids = dict(cursor.fetchall())

    def values():
        for row in csv.DictReader(file):
            territory, day = ids[row.pop("code")], f"{row.pop('year')}-12-31"
            for attribute, value in row.items():
                yield territory, "town", attribute, value, "integer", "bench-values", day

    execute_values(cursor, UPSERT, values(), page_size=1000)
