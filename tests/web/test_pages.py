"""Each page in a browser, on the demo data."""

import pytest
from playwright.sync_api import expect

NAPOLI = "/datasets/istat-population-napoli"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def context(browser, site):
    with browser.new_context(base_url=site.address) as opened:
        yield opened


@pytest.fixture
def page(context, site):
    """Fails the test on a dialog, a script error, a blocked resource, or a request to anywhere else."""
    page, faults = context.new_page(), []
    own = (site.address + "/", "blob:" + site.address, "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    yield page
    page.close()
    assert faults == []


def visit(page, path):
    assert page.goto(path).ok
    expect(page.locator("[data-draw]:not([data-drawn])")).to_have_count(0)


def pixel_of(page, lon, lat):
    script = """(figure, place) => {
        figure.scrollIntoView();
        const map = figure._fullLayout.map._subplot.map, box = map.getCanvas().getBoundingClientRect();
        return [box.x + map.project(place).x, box.y + map.project(place).y];
    }"""
    return page.locator(".map").evaluate(script, [lon, lat])


def test_the_catalogue_is_searched_and_filtered(page):
    visit(page, "/")
    page.get_by_role("searchbox").fill("HELSÍNKI trees")
    page.keyboard.press("Enter")
    expect(page.locator(".entries h2")).to_have_text(["Trees of central Helsinki"])
    page.get_by_text("Show all").click()
    page.wait_for_url("**/")
    page.get_by_label("Approval").select_option("approved")
    expect(page.locator(".entries li")).to_have_count(1)
    page.locator(".entries a").click()
    expect(page.locator("h1 + .badge")).to_have_text("Served")


def test_a_dataset_page_shows_the_served_release_and_marks_an_unapproved_one(page):
    visit(page, NAPOLI)
    expect(page.locator(".notice")).to_have_count(0)
    expect(page.locator(".citation")).to_contain_text("ISTAT (2024). Resident population of the comuni of Napoli")
    expect(page.locator(".dictionary")).to_contain_text("ISTAT's six-digit code")
    expect(page.locator("#checks")).to_contain_text("no two rows have the same key (code)")
    expect(page.locator("#loads .good")).to_have_count(2)
    pipeline = page.get_by_role("link", name="it_istat_population_napoli")
    expect(pipeline).to_have_attribute("href", "http://127.0.0.1:6789/pipelines/it_istat_population_napoli/edit")
    page.get_by_role("link", name="2023", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("Not approved")
    page.locator("#sample tbody a").first.click()
    expect(page.locator("dl")).to_contain_text("release/2023/napoli-2023.csv")
    expect(page.locator("dl")).to_contain_text("line 2")
    expect(page.locator(".notice")).to_contain_text("Not approved")


def test_rows_are_paged_at_each_stage(page):
    visit(page, f"{NAPOLI}/rows/modelled")
    page.get_by_text("Next page").click()
    expect(page.locator("tbody tr")).to_have_count(42)
    page.get_by_role("link", name="Tidy").click()
    expect(page.locator("thead")).to_contain_text("Codice comune")


def test_a_time_series_is_plotted(page, demo):
    visit(page, "/datasets/helsinki-speeds?series=4236349")
    stored = demo.sql("SELECT speed_kmh FROM modelled.helsinki_speeds WHERE way_id = 4236349 ORDER BY local_time")
    assert page.locator(".chart").evaluate("chart => chart.data.map(line => line.y)") == [[row[0] for row in stored]]
    expect(page.locator(".chart .trace .js-line").first).to_be_visible()


def test_a_comparison_agrees_with_diff_and_plots_the_movers(page, demo):
    found = demo.json("diff", "istat-population-napoli", "2022", "2023")
    visit(page, f"{NAPOLI}/compare?version=2023")
    counts = [str(found[name]) for name in ("added", "removed", "changed", "unchanged")]
    expect(page.locator(".totals b")).to_have_text(counts)
    expect(page.locator(".chart .bars .point")).to_have_count(len(found["movers"]))
    expect(page.locator(".chart").first).to_contain_text("Napoli · 063049")


def test_lineage_runs_from_the_file_to_mappings_views_and_gold(page):
    visit(page, "/datasets/helsinki-roads/lineage")
    for kind, count in {"file": 1, "tidy": 1, "pipeline": 1, "mapping": 2, "materialized": 1}.items():
        expect(page.locator(f".node.{kind}")).to_have_count(count)
    visit(page, "/datasets/sample-population/lineage")
    expect(page.locator(".node.gold")).to_contain_text("gold.sample_population")


def test_territories_and_layers_are_mapped(page, demo):
    visit(page, "/datasets/sample-population")
    page.mouse.click(*pixel_of(page, 8.5, 45.5))
    expect(page.locator(".pointed")).to_have_text("Bardello: 1598.")
    expect(page.locator(".legend .high")).to_have_text("8,756")
    visit(page, "/datasets/helsinki-parks")
    inside = (
        "SELECT ST_X(p), ST_Y(p) FROM modelled.helsinki_parks, ST_PointOnSurface(geometry) p WHERE name IS NOT NULL"
    )
    page.mouse.click(*pixel_of(page, *demo.sql(inside)[0]))
    expect(page.locator(".pointed")).to_contain_text("Esplanadinpuisto")


def test_a_click_on_a_segment_shows_its_features(page, demo):
    visit(page, "/datasets/helsinki-trees/mapping")
    drawn = """figure => ["values", "gaps"].map(layer => new Set(figure._fullLayout.map._subplot.map
        .queryRenderedFeatures({layers: [layer]}).map(segment => segment.properties.id)).size)"""
    values, gaps = page.locator(".map").evaluate(drawn)
    [(covered, segments)] = demo.sql("SELECT covered, segments FROM shipway.mapping_result WHERE dataset ~ 'trees'")
    assert 0.9 * covered < values <= covered, "a segment shorter than a pixel may be left out"
    assert 0.9 * (segments - covered) < gaps <= segments - covered
    [place] = demo.sql(
        "SELECT ST_X(p), ST_Y(p) FROM modelled.helsinki_trees_mapping JOIN modelled.ways_base ON id = segment_id, "
        "ST_LineInterpolatePoint(geometry, 0.5) AS p ORDER BY nearest_m LIMIT 1"
    )
    with page.expect_response("**/segments/*") as answer:
        page.mouse.click(*pixel_of(page, *place))
    [row] = answer.value.json()["rows"]
    assert row["trees"] > 0
    expect(page.locator(".details").get_by_text("Trace to its file")).to_have_count(row["trees"])


def test_markup_in_a_title_or_cell_is_text(page):
    for path in ("/?q=odd", "/datasets/odd/rows/tidy", "/datasets/odd/lineage", "/datasets/odd"):
        visit(page, path)
        expect(page.get_by_role("heading", name="<script>alert(1)</script>")).to_be_visible()
        expect(page.locator("main script, main img, a[href^=javascript]")).to_have_count(0)
    expect(page.locator("#sample td").first).to_have_text("<script>alert(1)</script><img src=x onerror=alert(2)>")


def test_no_page_is_wider_than_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    pages = ["", "/rows/tidy", "/compare", "/lineage"]
    for path in ["/", *(NAPOLI + path for path in pages), "/datasets/odd", "/datasets/helsinki-parks/mapping"]:
        visit(page, path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
