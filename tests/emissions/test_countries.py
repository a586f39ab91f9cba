import pytest

from shipway.catalog.territorial import Aliases
from shipway.errors import ShipwayError
from shipway.territories.countries import Countries
from shipway.territories.matches import Place


@pytest.mark.parametrize(
    ("spelling", "code"),
    [("NA", "NAM"), ("ita", "ITA"), ("380", "ITA"), ("COTE D IVOIRE", "CIV"), ("USSR", None), ("Indo-China", None)],
)
def test_only_exact_names_and_codes_match(spelling, code):
    assert Countries(Aliases()).match(Place(name=spelling)).code == code


def test_an_alias_must_lead_somewhere():
    with pytest.raises(ShipwayError, match="no ISO 3166 code"):
        Countries(Aliases(aliases=[{"name": "Italia", "code": "ITL"}]))


def test_an_unknown_name_fails_with_a_suggestion_until_it_has_an_alias(space):
    space.add("harvest", "1", "country,tonnes\nItally,1\nFrance,2\nAtlantis,3\n", "--key", "country")
    space.append("dataset.yaml", "territory: {type: country, name: country, into: country, tolerance: 1}\n")
    message = space.fails("ship", "harvest")
    assert 'line 2: "Itally" is unknown, perhaps ITA Italy' in message
    assert "Nothing was published" in message

    space.file("dataset.yaml").with_name("aliases.yaml").write_text("aliases: [{name: Itally, code: ITA}]\n")
    space.replace("dataset.yaml", "tolerance: 1", "tolerance: 1, aliases: aliases.yaml")
    space("ship", "harvest")
    assert space.sql("SELECT country, tonnes FROM modelled.harvest ORDER BY 2") == [("ITA", 1), ("FRA", 2)]
    assert '"Atlantis" is unknown' in space.file("validation_report.md").read_text()
