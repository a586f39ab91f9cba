"""Reading and editing the catalog's YAML, without any service."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipway.authoring.editing import editing, entry_of
from shipway.catalog.catalog import Catalog, at_one_state
from shipway.catalog.declaration import Declaration
from shipway.catalog.documents import parse
from shipway.catalog.expectations import Expectations
from shipway.catalog.index import Dataset, Publisher
from shipway.catalog.locations import Folder
from shipway.catalog.problems import CatalogError

INDEX = """\
# Our datasets.
datasets:
  - id: towns  # keep this
    name: Towns
    publisher: {id: p, name: P}
    coverage: {countries: [NO, NA]}
    releases:
      - version: 2024.10
        version_number: 1
        path: reviews/p/towns/releases/2024.10
        is_latest: true
        pipeline_version: 1.10
        file: {name: t.csv, size: 1, sha256: "%s"}
""" % ("a" * 64)


def catalog(tmp_path, text):
    (tmp_path / "catalog").mkdir(exist_ok=True)
    (tmp_path / "catalog/index.yaml").write_text(text)
    return Catalog(Folder(tmp_path))


def test_the_three_example_ids():
    publisher = Publisher(id="ine", name="Instituto Nacional de Estadísticas (Chile)", url="https://www.ine.gob.cl/")
    dataset = Dataset.model_construct(id="cl-ine-censo", name="Chile Population and Housing Census")
    assert publisher.publisher_id == "4bd0f30a-9db8-15db-b736-c06d085aebb8"
    assert dataset.dataset_id == "89c435d5-469a-5de7-346a-1191e99c09d5"
    assert dataset.release_id("2024") == "aaa9bf61-3059-0fc5-4069-cc9323666b93"


def test_scalars_stay_as_written_through_reading_and_editing(tmp_path):
    [towns] = catalog(tmp_path, INDEX).index.datasets
    assert (towns.release().version, towns.coverage.countries) == ("2024.10", ["NO", "NA"])
    with editing(tmp_path / "catalog/index.yaml") as index:
        entry_of(index, "towns", "2024.10")["author"] = "Someone"
    assert (tmp_path / "catalog/index.yaml").read_text() == INDEX + "        author: Someone\n"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("is_latest", "is_lates", 'index.yaml:11: unknown key "is_lates". Did you mean "is_latest"?'),
        ("{countries", "{contries", 'index.yaml:6: unknown key "contries". Did you mean "countries"?'),
        ("is_latest: true", "is_latest: false", "index.yaml:11: is_latest must be true on the newest release only."),
        ("    name: Towns\n", "    name: A\n    name: B\n", 'index.yaml:5: "name" is given twice.'),
        ("version: 2024.10", "version: ../x", "index.yaml:8: version:"),
        ("path: reviews", "path: ../reviews", "index.yaml:10: path:"),
        ("{id: p,", "{id: [p,", "not valid YAML"),
    ],
)
def test_a_fault_is_given_with_its_line(tmp_path, old, new, message):
    with pytest.raises(CatalogError) as error:
        _ = catalog(tmp_path, INDEX.replace(old, new)).index
    assert message in str(error.value)


def test_two_entries_with_one_hash_are_refused(tmp_path):
    first = INDEX.replace("name: Towns", "name: b-c")
    second = INDEX.split("datasets:\n")[1].replace("id: towns", "id: towns-b").replace("name: Towns", "name: c")
    with pytest.raises(CatalogError, match="towns-b has the same hash as towns"):
        _ = catalog(tmp_path, first + second).index


def test_a_misspelt_expectation_key_is_an_error():
    with pytest.raises(CatalogError, match=r'e\.yaml:3: unknown key "range"\. Did you mean "ranges"\?'):
        parse("table: modelled.t\ninvariants:\n  range: {n: {min: 0}}\n", "e.yaml", Expectations)


def test_a_catalog_edited_during_a_read_is_read_again(tmp_path):
    catalog(tmp_path, INDEX)

    def read(view):
        name = view.index.datasets[0].name
        catalog(tmp_path, INDEX.replace("name: Towns", "name: Cities"))
        return name

    assert at_one_state(Folder(tmp_path), read) == "Cities"


@pytest.mark.parametrize("text", ["missing: " + "[" * 100_000, "missing: &a [*a]", "missing: " + "- " * 50_000])
def test_endless_nesting_is_refused(text):
    with pytest.raises(CatalogError):
        parse(text, "dataset.yaml", Declaration)


@given(st.text('[]{}:-,&*!?|>"# \n\t%@01ae'))
def test_any_text_gives_a_model_or_a_message(text):
    try:
        assert isinstance(parse(f"columns:\n  a: {text}", "dataset.yaml", Declaration).value, Declaration)
    except CatalogError as error:
        assert str(error).startswith("dataset.yaml:")
