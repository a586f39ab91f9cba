"""A pipeline as a notebook, in a real browser."""

import json

from playwright.sync_api import expect

from harness import wait_until

PIPELINE = "data_towns_to_modelled"
BLOCKS = [
    "load_catalog",
    "export_registry",
    "load_towns_raw",
    "transform_towns",
    "export_staging",
    "export_towns_build",
    "export_audit",
    "export_towns_publish",
    "export_serve",
    "export_drop_staging",
]


def ended(block, frame):
    return (frame.get("uuid"), frame.get("execution_state")) == (block, "idle")


def test_the_blocks_run_one_by_one(space, browser, tmp_path):
    space.add("towns", "2024", "Code,Town,Area\n001272,Torino,130.01\n063049,Napoli,119.02\n", "--key", "Code")
    space("upload", "towns")
    space("up")
    login = space.settings()
    url = login["SHIPWAY_MAGE_URL"]
    page = browser.new_page(viewport={"width": 1900, "height": 1400})
    page.set_default_timeout(60_000)
    answered, frames = [], []
    page.on(
        "websocket",
        lambda socket: (
            socket.url.endswith("/websocket/")
            and socket.on("framereceived", lambda frame: frames.append(json.loads(frame)))
        ),
    )
    page.on("response", lambda response: answered.append(response.url))

    page.goto(f"{url}/sign-in")
    page.locator("input").first.fill(login["SHIPWAY_MAGE_EMAIL"])
    page.locator("input[type=password]").fill(login["SHIPWAY_MAGE_PASSWORD"])
    page.get_by_role("button", name="Sign into Mage").click()
    page.wait_for_url(lambda address: "sign-in" not in address)
    page.goto(f"{url}/pipelines/{PIPELINE}/edit")

    def run(block):
        page.wait_for_timeout(500)  # for the last frames of the block before
        frames.clear()
        page.locator(f'xpath=//a[text()="{block}"]/following::button[.//*[@viewBox="0 0 9 10"]][1]').first.click()
        menu = page.get_by_text("Execute block", exact=True).locator("visible=true")

        def has_ended():
            page.wait_for_timeout(100)
            if menu.count():  # offered beside "Execute with upstream blocks"
                menu.click()
            return any(ended(block, frame) for frame in frames)

        wait_until(has_ended, 60)
        assert not [frame["data"] for frame in frames if frame.get("error")]

    for block in BLOCKS:
        run(block)
        if block == "export_audit":
            wait_until(lambda: space.value("SELECT to_regclass('modelled.towns')"), 30)
            assert space.value("SELECT count(*) FROM modelled.towns") == 0
        if block in ("export_staging", "export_towns_build", "export_audit", "export_towns_publish"):
            run(block)
    expect(page.get_by_text("3/3 tests passed")).to_be_visible()
    expect(page.get_by_text("towns 2024: 2 rows landed, awaiting approval")).to_be_visible()
    page.set_viewport_size({"width": 1900, "height": 9000})
    page.screenshot(path=tmp_path / "notebook.png")

    assert space.sql("SELECT code, town FROM modelled.towns ORDER BY 1") == [("001272", "Torino"), ("063049", "Napoli")]
    assert space.sql("SELECT outcome, mage_run FROM shipway.load") == [("published", "notebook")]
    wait_until(lambda: space.staging_tables() == [], 30)
    assert [address for address in answered if not address.startswith((url, "blob:", "data:"))] == []
    space("check")
