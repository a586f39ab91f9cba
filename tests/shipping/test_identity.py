"""Row ids and digests, as PostgreSQL computes them."""

import hashlib
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipway.catalog.declaration import Table
from shipway.catalog.identity import make_id
from shipway.warehouse import encoding
from shipway.warehouse.database import Database

RELEASE = "aaa9bf61-3059-0fc5-4069-cc9323666b93"
texts = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8)
awkward = st.none() | st.text("a-|:1", max_size=3)


@pytest.fixture(scope="module")
def database(make_space):
    return Database(make_space().connect())


def table(**types):
    return Table(table="modelled.t", key=list(types), columns={name: {"type": kind} for name, kind in types.items()})


def row_id(database, a, b):
    source = "SELECT {id} FROM (SELECT {release}::uuid AS release_id, {a}::text AS a, {b}::text AS b) AS r"
    return database.value(source, id=encoding.row_id(table(a="text", b="text")), release=RELEASE, a=a, b=b)


@given(parts=st.lists(texts, min_size=1, max_size=3))
def test_python_and_sql_make_the_same_ids(database, parts):
    assert database.value("SELECT shipway.make_id(VARIADIC {parts}::text[])", parts=parts) == make_id(*parts)


def test_the_row_id_is_the_documented_md5(database):
    assert row_id(database, "é-b", None) == str(uuid.UUID(hashlib.md5(f"{RELEASE}|3:é-b|".encode()).hexdigest()))
    assert row_id(database, "a-b", "c") != row_id(database, "a", "b-c")
    assert row_id(database, "a", "") != row_id(database, "a", None)


@given(keys=st.sets(st.tuples(awkward, awkward), min_size=2, max_size=12))
def test_different_keys_have_different_ids(database, keys):
    assert len({row_id(database, *key) for key in keys}) == len(keys)


def test_no_session_setting_changes_an_id_or_a_hash(database):
    typed = table(d="date", t="timestamptz", s="timestamp", f="double", n="numeric", j="json", b="boolean")
    source = """SELECT {id}, {hash} FROM (SELECT {release}::uuid AS release_id, {release}::uuid AS row_id,
        DATE '2024-03-04' AS d, TIMESTAMPTZ '2024-03-04 05:06:07.5+02' AS t, TIMESTAMP '2024-03-04 05:06' AS s,
        0.1::float8 + 0.2 AS f, {n}::numeric AS n, '[1]'::jsonb AS j, true AS b) AS r"""
    parts = {"id": encoding.row_id(typed), "hash": encoding.row_hash(typed), "release": RELEASE}
    before = database.row(source, n="1.5", **parts)
    database.run("SET timezone = 'Asia/Tokyo'; SET datestyle = 'German'; SET extra_float_digits = -3")
    assert database.row(source, n="1.500", **parts) == before
    assert database.row(source, n="-1.5", **parts)[1] != before[1]
