import subprocess
import sys

import pytest

from harness import REPOSITORY

SCRIPT = REPOSITORY / "cc-mage/scripts/lint_sql_comments.py"


def lint(tmp_path, sql, *others):
    """Isolated and without site-packages, as the script needs only the standard library."""
    (tmp_path / "block.sql").write_bytes(sql if isinstance(sql, bytes) else sql.encode())
    command = [sys.executable, "-IS", SCRIPT, "block.sql", *others]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == bool(done.stdout), done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize(
    ("comment", "fault"),
    [
        ("-- Población", "non-ASCII text in a comment"),
        ("-- the release's rows", "quote in a comment"),
        ('/* the "final" rows */', "quote in a comment"),
        ("SELECT '--' AS mark -- one; two", "semicolon in a comment"),
        ("/* outer /* inner */ still; a comment */", "semicolon in a comment"),
        ("DO $$ BEGIN NULL; -- one; two\nEND $$", "semicolon in a comment"),
        ("{# it's Jinja #} -- one; two\nSELECT 'x'", "semicolon in a comment"),
        ("-- DELETE FROM modelled.towns", "commented-out statement"),
        ("-- select * from towns", "commented-out statement"),
        ("-- Drop table raw_data.towns", "commented-out statement"),
        ("-- update towns set size = 1", "commented-out statement"),
        ("--TRUNCATE towns", "commented-out statement"),
        ("    -- AND year > 2020", "commented-out statement"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, comment, fault):
    assert lint(tmp_path, f"SELECT 'two\nlines';\n{comment}\n") == [f"block.sql:3: {fault}"]


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT 'a -- b; ñ', 'it''s -- \"fine\"';",
        "SELECT E'it\\'s -- one; two';",
        'SELECT 1 AS "odd -- name; here";',
        "SELECT $text$ -- one; two $text$, '/* one; two */';",
        "SELECT * FROM {{ block_output()['a--b']['table'] }};",
        "-- Delete the stale rows, then insert into the table those that differ",
        "-- Select towns from staging.\n-- Truncate decimals\n-- Update counts where needed",
        "-- with one row for each town\n-- and none for a region\nSELECT 1; -- noqa: LT05",
        "",
    ],
)
def test_strings_and_prose_pass(tmp_path, sql):
    assert lint(tmp_path, sql) == []


def test_every_fault_of_every_file_is_reported(tmp_path):
    assert lint(tmp_path, b"/* fine\r\n * a\xf1o\r\n * DROP TABLE towns;\r\n */", "absent.sql") == [
        "block.sql:2: non-ASCII text in a comment",
        "block.sql:3: semicolon in a comment",
        "block.sql:3: commented-out statement",
        "absent.sql:1: cannot be read: No such file or directory",
    ]
