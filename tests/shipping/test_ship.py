"""From a file to modelled.*, through the CLI and Mage."""

import datetime
import shlex
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

from harness import wait_until

TOWNS = "code,name,country,people\n001272,Torino,IT,848885\n000002,Windhoek,NA,431000\n000003,None,IT,\n"
ROWS = """SELECT code, people FROM modelled.towns JOIN modelled.dataset_release USING (release_id)
    WHERE version_label = %s ORDER BY 1"""
TIDY = "raw_data/unknown/towns/release/1/towns"


def test_a_corrected_release_replaces_its_own_rows_only(space):
    space.ship("towns", "1", TOWNS, "--key", "code")
    space.ship("towns", "2", TOWNS)
    stored = "SELECT release_id, code, xmin::text FROM modelled.towns ORDER BY 1, 2"
    before = set(space.sql(stored))
    corrected = TOWNS.replace("000003,None,IT,\n", "").replace("431000", "431001") + "000009,New,IT,9\n"
    space.write("towns.csv", corrected)
    assert "--replace" in space.fails("add", "towns.csv", "--id", "towns", "--version", "2")
    space.ship("towns", "2", corrected, "--replace")

    assert space.sql(ROWS, "2") == [("000002", 431001), ("000009", 9), ("001272", 848885)]
    assert space.sql(ROWS, "1") == [("000002", 431000), ("000003", None), ("001272", 848885)]
    assert len(before & set(space.sql(stored))) == 4, "release 1 and the unchanged row were not rewritten"
    assert len(space.keys("files/unknown/towns/release/2/")) == 2
    assert space.staging_tables() == []
    ledger = "SELECT version, outcome, rows_read, rows_landed FROM shipway.load_ledger ORDER BY started_at"
    assert space.sql(ledger) == [("1", "published", 3, 3), ("2", "published", 3, 3), ("2", "published", 3, 3)]

    space.add("towns", "2", "code,name,country,people\n", "--replace")
    assert "no rows" in space.fails("ship", "towns")
    space.replace("index.yaml", "name: towns\n", "name: Towns\n")
    assert 'was shipped under the name "towns"' in space.fails("run", "towns", "--version", "1")
    assert len(space.sql(ROWS, "2")) == 3


def test_runs_at_the_same_moment_each_land_their_own_rows(make_space):
    space = make_space(migrated=False)
    for version in (1, 2):
        space.add(
            "towns",
            version,
            "code,people\n" + "".join(f"c{n},{version}\n" for n in range(version * 5000)),
            "--key",
            "code",
        )
    runs = [space.start("ship", "towns", "--version", version) for version in (1, 2, 2)]
    errors = [run.communicate()[1] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0], errors
    found = """SELECT version_label, count(*), min(people), max(people)
        FROM modelled.towns JOIN modelled.dataset_release USING (release_id) GROUP BY 1 ORDER BY 1"""
    assert space.sql(found) == [("1", 5000, 1, 1), ("2", 10000, 2, 2)]
    assert space.staging_tables() == []


def test_values_arrive_exactly_and_text_stays_text(space):
    hostile = ["{{ 7*7 }}", "'; --", "<b>", "%s {x}", "\\N", "a\nb"]
    rows = {
        "k": [str(n) for n in range(6)],
        "name": hostile,
        "year": [2020, None, 9007199254740993, 0, -1, 1],
        "value": [Decimal(text) for text in ("7.6", "7", "0", "100", "0.00000001", "-12345678901234567890.5")],
        "status": [[["a"], ["b"]], [["PM [fine]"]], None, [], [], []],
        "2020Total": [0.1 + 0.2, 1e300, None, 0.0, 1.0, 2.0],
        "order": [datetime.date(2024, 3, n + 1) for n in range(6)],
    }
    pq.write_table(pa.table(rows), space.root / "odd.parquet")
    space(
        "add", "odd.parquet", "--id", "2020-odd", "--version", "1", "--key", "k,year", "--name", "{{ 7*7 }} '; -- <b>"
    )
    space("ship", "2020-odd")
    landed = space.sql('SELECT * FROM modelled."2020_odd" ORDER BY source_row')
    assert [list(column) for column in zip(*landed, strict=True)][4:] == list(rows.values())[1:]
    assert space.value("SELECT dataset_name FROM modelled.publisher_datasource") == "{{ 7*7 }} '; -- <b>"
    assert (
        space("sql", 'SELECT name, year, value FROM modelled."2020_odd" WHERE year IS NULL')
        == "name,year,value\n'; --,,7\n"
    )
    assert "\\<b\\>" in space.file("validation_report.md").read_text()


def test_two_rows_with_one_key_are_refused_with_both_lines(space):
    space.add("towns", "1", TOWNS + "001272,Turin,IT,1\n", "--key", "code")
    message = space.fails("ship", "towns")
    assert 'towns.csv, line 2: code = "001272"' in message
    assert 'towns.csv, line 5: code = "001272"' in message
    assert space.sql("SELECT to_regclass('modelled.towns'), outcome FROM shipway.load") == [(None, "failed")]
    assert space.staging_tables() == []


def test_the_loader_takes_a_hand_uploaded_csv_and_refuses_an_altered_copy(space):
    space.add("towns", "1", TOWNS, "--key", "code")
    message = space.fails("run", "towns")
    assert f"{TIDY}.parquet" in message
    assert "shipway upload towns --version 1" in message

    commands = [shlex.split(line) for line in space("upload", "towns", "--print").splitlines()]
    assert space.keys() == []
    space.s3.put_object(Bucket=space.bucket, Key=f"{TIDY}.csv", Body=TOWNS.encode())
    space("run", "towns")
    assert space.sql("SELECT code, country, source_row FROM modelled.towns WHERE name = 'Windhoek'") == [
        ("000002", "NA", 3)
    ]

    for aws, s3, cp, _file, url, _option, metadata in commands:
        assert (aws, s3, cp) == ("aws", "s3", "cp")
        pairs = dict(pair.split("=") for pair in metadata.split(","))
        space.s3.put_object(Bucket=space.bucket, Key=url.split("/", 3)[3], Body=b"altered", Metadata=pairs)
    assert "was altered after it was uploaded" in space.fails("run", "towns")


def test_a_column_can_be_added_but_not_dropped(space):
    space.ship("towns", "1", TOWNS, "--key", "code")
    space.approve("towns")
    space.add("towns", "2", "code,name,country,people,area\n001272,Torino,IT,1,130.5\n")
    assert "area" in space.fails("ship", "towns")
    space.append("dataset.yaml", '  area: {type: numeric, since: "2"}\n')
    space("ship", "--all")
    assert space.sql("SELECT code, area FROM modelled.towns_latest_v ORDER BY 1")[-1] == ("001272", None)
    assert space.value("SELECT sum(area) FROM modelled.towns") == Decimal("130.5")

    space.replace("dataset.yaml", "type: numeric", "type: text")
    message = space.fails("ship", "towns")
    assert 'ALTER TABLE "modelled"."towns" ALTER "area" TYPE text' in message
    space("sql", "\n".join(line for line in message.splitlines() if line.endswith(";")))
    space("ship", "towns")
    assert space.value("SELECT count(*) FROM modelled.towns_latest_v") == 3


def test_nothing_is_lost_silently_in_a_transformer(space):
    space.add("towns", "1", TOWNS, "--key", "code")
    space.replace("transform_towns.py", "return rows", 'return rows[rows["country"] == "IT"]')
    assert "3 read - 0 dropped = 3, but the transformer gave 2 rows" in space.fails("ship", "towns")
    space.replace(
        "transform_towns.py",
        'rows[rows["country"] == "IT"]',
        'rows.assign(country=rows["country"].map({"IT": "Italy"}))',
    )
    assert "country has 1 more NULL than the file" in space.fails("run", "towns")
    space.append("transform_towns.py", '\n\n@test\ndef mine(rows):\n    assert len(rows) > 9, "too few towns"\n')
    assert "too few towns" in space.fails("run", "towns")
    assert space.sql("SELECT DISTINCT outcome FROM shipway.load") == [("failed",)]


def test_what_a_killed_run_left_is_swept_by_the_next(space):
    space.add("towns", "1", TOWNS, "--key", "code")
    space.append("export_towns_build.sql", "SELECT pg_sleep(2);\n")
    run = space.start("ship", "towns")
    wait_until(space.staging_tables)
    run.kill()
    run.wait()
    wait_until(
        lambda: (
            len(space.staging_tables()) == 2
            or not space.sql("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
        )
    )
    space.replace("export_towns_build.sql", "SELECT pg_sleep(2);\n", "")
    space("run", "towns")
    assert space.sql("SELECT outcome FROM shipway.load ORDER BY started_at") == [("abandoned",), ("published",)]
    assert space.staging_tables() == []
