import json
import re

import pytest
from playwright.sync_api import expect

from scripts.chromium import FLAGS
from tests.support.browser import PHONE, accessibility_faults
from tests.support.lab import SLOW, at_step, fragment
from tests.support.studio import button, give_file, radio, region

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")  # so it starts paused


def enter(page, site, world):
    page.goto(site.url)
    page.get_by_role("link", name="Lab").click()
    page.get_by_role("link").filter(has=page.get_by_role("heading", name=world)).click()
    at_step(page, 0)


def reopened(page, new_context):
    button(page, "Link").click()
    field = page.get_by_role("textbox", name="Link")
    expect(field).not_to_have_value("")
    stranger = new_context().new_page()
    stranger.goto(field.input_value())
    button(page, "Close").click()
    return stranger


def state(page):
    return [region(page, "Inspect").inner_html(), region(page, "Charts").inner_text()]


def test_tag_is_started_skipped_inspected_and_reopened(page, site, new_context):
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    enter(page, site, "Tag")
    radio(page, "Settings").click()
    page.get_by_label("predators", exact=True).fill("101")
    button(page, "Start with these").click()
    expect(page.get_by_role("alert")).to_have_text(
        "“predators” must be a whole number from 2 to 100."
    )
    page.get_by_label("predators", exact=True).fill("30")
    button(page, "Start with these").click()
    button(page, "Skip 10,000").click()
    at_step(page, 10_000)
    page.get_by_role("img", name="The arena").click()
    expect(page.get_by_role("img", name="Its steering")).to_be_visible()
    button(page, "No one").click()
    button(page, "Next prey").click()
    expect(page.get_by_role("heading", name="Prey 31")).to_be_visible()
    assert accessibility_faults(page) == []

    stranger = reopened(page, new_context)
    at_step(stranger, 10_000)
    assert state(stranger) == state(page)
    with page.expect_event("framenavigated"):  # as the address follows
        page.get_by_label("Selection").uncheck()
    expect(region(page, "Charts")).to_contain_text("Dashed: with selection on.")
    at_step(page, 10_000)
    assert state(stranger) != state(page)
    page.reload()
    at_step(page, 10_000)
    expect(page.get_by_label("Selection")).not_to_be_checked()
    assert not any("creatures-" in url for url in scripts)


@pytest.mark.journey
def test_it_plays_on_past_its_first_stretch_and_pauses(page, site):
    enter(page, site, "Tag")
    page.get_by_label("Speed", exact=True).select_option(label="750 steps/s")
    button(page, "Play").click()
    expect(page.get_by_text(re.compile(r"Step ([4-9]|\d\d+),"))).to_be_visible(timeout=SLOW)
    button(page, "Pause").click()
    expect(button(page, "Play")).to_be_visible()


def test_creatures_are_changed_skipped_inspected_and_reopened(page, site, new_context):
    enter(page, site, "Creatures")
    tank = page.get_by_role("img", name="The tank")
    button(page, "Skip 1,000").click()
    at_step(page, 1000)
    before = tank.screenshot()
    radio(page, "Habitat").click()
    button(page, "+ Add a barrier").click()
    with page.expect_request(lambda sent: '"food":220' in (sent.post_data or "")):
        page.get_by_role("slider", name="food").fill("220")
    expect(region(page, "Habitat")).to_contain_text("replays 1 change")
    at_step(page, 1000)
    assert tank.screenshot() != before
    button(page, "Skip 10,000").click()
    at_step(page, 11_000)
    expect(region(page, "Charts")).to_contain_text("food ≈2")
    radio(page, "Inspect").click()
    button(page, "Next creature").click()
    expect(page.get_by_role("img", name="Its network")).to_be_visible()
    expect(page.get_by_role("list", name="Ancestors").get_by_role("button")).to_have_count(4)
    assert accessibility_faults(page) == []

    stranger = reopened(page, new_context)
    at_step(stranger, 11_000)
    assert state(stranger) == state(page)
    radio(stranger, "Habitat").click()
    expect(stranger.get_by_role("group", name="Barrier 2")).to_be_visible()

    watched = page.get_by_role("heading", level=2).inner_text()
    page.get_by_label("Follow").check()
    at_step(page, 11_000)
    tank.screenshot()  # waits for it to be drawn
    with page.expect_request("**/frames") as picked:
        tank.click()  # it is in the middle now
    assert watched == f"Creature {picked.value.post_data_json['watch']}"


def test_a_species_and_a_video_are_saved_and_the_species_is_loaded(page, site):
    enter(page, site, "Creatures")
    radio(page, "Species").click()
    with page.expect_download() as file:
        button(page, "Download this species").click()
    species = file.value.path().read_text()
    give_file(page, button(page, "Load a species"), '{"version": 2}')
    expect(page.get_by_role("alert")).to_contain_text("mine.txt is not a species")
    with page.expect_request(lambda sent: (sent.post_data_json or {}).get("frames", 0) > 1) as run:
        give_file(page, button(page, "Load a species"), "\ufeff" + species)
    assert run.value.post_data_json["run"]["species"] == json.loads(species)
    expect(page.get_by_text("They can mate now")).to_be_visible()
    button(page, "Record").click()
    expect(page.get_by_text(re.compile(r"^Step ([4-9]\d|\d{3})$"))).to_be_visible(timeout=SLOW)
    with page.expect_download() as video:
        button(page, "Save the video").click()
    assert video.value.suggested_filename == "creatures.webm"
    assert video.value.path().stat().st_size > 2000


def test_without_webgl_it_says_so_and_keeps_the_charts(
    browser_type, browser_type_launch_args, site
):
    with browser_type.launch(
        **{**browser_type_launch_args, "args": [*FLAGS, "--disable-3d-apis"]}
    ) as browser:
        page = browser.new_page(**PHONE, reduced_motion="reduce")
        enter(page, site, "Creatures")
        expect(page.get_by_text("This browser has no WebGL")).to_be_visible()
        button(page, "Skip 1,000").tap()
        at_step(page, 1000)
        expect(region(page, "Charts")).to_contain_text("food ≈1")
        button(page, "Next creature").tap()
        expect(page.get_by_role("img", name="Its network")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (
            "1.eJyrVioqzVOyqlYqTk1NUbJSMlTSATJLSjLz0otBwgVFqZVKVpaWlrW1QImS1AIlK4NaAMhsEOo",
            "“prey” must be a whole number from 2 to 150.",
        ),
        (fragment(settings={"wiring": "free"}), "does not hold a run of this world"),
        (fragment(seed=[]), "does not hold a run of this world"),
        ("1.eJyrVioq", "cut off"),
        ("2.x", "newer release"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_leaves_a_way_on(page, site, link, message):
    page.goto(f"{site.url}/lab/tag#{link}")
    expect(page.get_by_role("alert")).to_contain_text(message)
    button(page, "Start afresh").click()
    at_step(page, 0)
