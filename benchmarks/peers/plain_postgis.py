"""The usual mapping in PostGIS: one connection, GiST indexes, and an upsert for each 100,000 segments."""

import sys

import psycopg2

SEGMENT = "segment_id uuid REFERENCES peer.segments (id)"
JOBS = {
    "nearest": (
        f"{SEGMENT} PRIMARY KEY, id bigint, distance_m float8, bearing_deg float8",
        """SELECT s.id, n.id, ST_Distance(s.geom, n.geom), degrees(ST_Azimuth(ST_ClosestPoint(s.geom, n.geom), n.geom))
        FROM batch s CROSS JOIN LATERAL (SELECT * FROM peer.stations f ORDER BY f.geom <-> s.geom LIMIT 1) n
        ON CONFLICT (segment_id) DO UPDATE
        SET id = excluded.id, distance_m = excluded.distance_m, bearing_deg = excluded.bearing_deg""",
    ),
    "list": (
        f"{SEGMENT} PRIMARY KEY, trees jsonb",
        """SELECT s.id, (
            SELECT coalesce(jsonb_agg(jsonb_build_object('id', f.id, 'height', f.height) ORDER BY f.id), '[]')
            FROM peer.trees f WHERE ST_DWithin(s.geom, f.geom, 50)
        ) FROM batch s ON CONFLICT (segment_id) DO UPDATE SET trees = excluded.trees""",
    ),
    "count": (
        f"{SEGMENT} PRIMARY KEY, trees bigint",
        """SELECT s.id, (SELECT count(*) FROM peer.trees f WHERE ST_DWithin(s.geom, f.geom, 50))
        FROM batch s ON CONFLICT (segment_id) DO UPDATE SET trees = excluded.trees""",
    ),
    "intersection": (
        f"{SEGMENT}, id bigint, overlap_m float8, PRIMARY KEY (segment_id, id)",
        """SELECT s.id, f.id, ST_Length(ST_Intersection(s.geom, f.geom))
        FROM batch s JOIN peer.areas f ON ST_Intersects(s.geom, f.geom)
        ON CONFLICT (segment_id, id) DO UPDATE SET overlap_m = excluded.overlap_m""",
    ),
}

columns, select = JOBS[sys.argv[1]]
connection = psycopg2.connect("")
connection.autocommit = True
cursor = connection.cursor()
cursor.execute(f"CREATE TABLE peer.result ({columns}); SELECT max(number) FROM peer.segments")
for first in range(0, cursor.fetchone()[0], 100_000):
    batch = f"SELECT * FROM peer.segments WHERE number > {first} AND number <= {first + 100_000}"
    cursor.execute(f"WITH batch AS ({batch}) INSERT INTO peer.result {select}")
