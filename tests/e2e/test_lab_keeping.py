"""No ordinary act in the lab loses a run or an edit."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.lab import SLOW, at_step, fragment, open_at
from tests.support.studio import button, give_file, radio, region

pytestmark = pytest.mark.browser_context_args(reduced_motion="reduce")  # so it starts paused

SPECIES = json.dumps({"version": 1, "wiring": "free", "genomes": ["80" * 156]})
CHANGES = [{"step": 50, "habitat": {"food": 40}}, {"step": 300, "habitat": {"food": 7}}]


def filmed(page, act):
    """The run that the page asks for after this act."""
    with page.expect_request(
        lambda sent: (sent.post_data_json or {}).get("frames", 0) > 1
    ) as asked:
        act()
    return asked.value.post_data_json["run"]


def leave(page, act):
    """Waits until the act has put a new entry in the history."""
    entry = page.evaluate("navigation.currentEntry.index")
    act()
    while page.evaluate("navigation.currentEntry.index") == entry:
        page.wait_for_event("framenavigated")


def test_the_skip_link_only_moves_the_focus_and_back_returns_to_each_run_left(page, site):
    page.goto(f"{site.url}/lab/tag")
    at_step(page, 0)
    entries = page.evaluate("history.length")
    button(page, "Skip 1,000").click()
    at_step(page, 1000)
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    assert page.evaluate("history.length") == entries

    radio(page, "Settings").click()
    prey = page.get_by_label("prey", exact=True)
    prey.fill("33")
    leave(page, button(page, "Start with these").click)
    button(page, "Skip 10,000").click()
    leave(page, button(page, "Start with defaults").click)
    at_step(page, 0)
    expect(prey).to_have_value("60")
    for go, step, value in [
        (page.go_back, 10_000, "33"),
        (page.go_back, 1000, "60"),
        (page.go_forward, 10_000, "33"),
    ]:
        go()
        at_step(page, step)
        expect(prey).to_have_value(value)
    page.evaluate("location.hash = 'main'")
    page.wait_for_url("**/tag#1.*")
    at_step(page, 10_000)


def test_an_error_or_a_stall_shows_and_a_retry_goes_on_with_the_run(page, site):
    page.clock.install()
    open_at(page, site, "tag", 100)
    page.route("**/frames", lambda route: route.fulfill(status=403, json={"detail": "Not now."}))
    button(page, "Skip 1,000").click()
    expect(page.get_by_role("alert")).to_have_text("Not now. Try again")
    page.unroute("**/frames")
    button(page, "Try again").click()
    at_step(page, 1100)

    stalled = []
    page.route("**/frames", lambda route: route.continue_() if stalled else stalled.append(route))
    button(page, "Play").click()
    expect(page.get_by_text("Waiting for the server…")).to_be_visible(timeout=SLOW)
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("Step 1,248", exact=True)).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_text("Step 1,248", exact=True)).to_be_hidden()
    expect(page.get_by_text("Waiting for the server…")).to_be_hidden()


def test_a_new_seed_or_species_starts_in_the_habitat_on_show(page, site):
    open_at(page, site, "creatures", 100, changes=CHANGES, settings={"selection": False})
    radio(page, "Settings").click()
    page.get_by_label("seed").fill("2")
    reseeded = filmed(page, button(page, "Start with these").click)
    at_step(page, 0)
    page.go_back()
    at_step(page, 100)
    radio(page, "Species").click()
    loaded = filmed(page, lambda: give_file(page, button(page, "Load a species"), SPECIES))
    for run in (reseeded, loaded):
        assert [(one["step"], one["habitat"]["food"]) for one in run["changes"]] == [(0, 40)]
    at_step(page, 0)
    assert loaded["settings"]["selection"]
    expect(page.get_by_label("Selection")).to_have_count(0)


def test_edits_outlast_a_change_of_tab_and_drop_the_dashed_run(page, site):
    open_at(page, site, "creatures", 100, changes=CHANGES)
    radio(page, "Settings").click()
    page.get_by_label("population").fill("77")
    radio(page, "Habitat").click()
    page.get_by_label("Selection").uncheck()
    expect(region(page, "Charts")).to_contain_text("Dashed")
    at_step(page, 100)
    food = page.get_by_role("slider", name="food")

    def edit_and_change_tab():
        food.fill("220")
        radio(page, "Settings").dispatch_event("click")

    run = filmed(page, edit_and_change_tab)
    assert [(one["step"], one["habitat"]["food"]) for one in run["changes"]] == [
        (50, 40),
        (100, 220),
    ]
    expect(page.get_by_label("population")).to_have_value("77")
    expect(page.get_by_text("You can change the habitat while it runs.")).to_be_hidden()
    expect(region(page, "Charts")).not_to_contain_text("Dashed")
    at_step(page, 100)
    assert filmed(page, page.go_back)["changes"] == CHANGES  # with the one that the edit dropped


def test_on_a_phone_a_swipe_on_the_tank_scrolls_and_it_stays_beside_its_barriers(new_context, site):
    page = new_context(**PHONE).new_page()
    open_at(page, site, "creatures", 1)
    tank = page.get_by_role("img", name="The tank")
    touch = page.context.new_cdp_session(page)
    for kind, y in [("touchStart", 330), *(("touchMove", y) for y in range(300, 120, -30))]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 180, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    radio(page, "Habitat").click()
    button(page, "+ Add a barrier").click()
    page.get_by_role("group", name="Barrier 2").get_by_role("slider", name="width").click()
    expect(tank).to_be_in_viewport(ratio=0.99)


def test_a_double_click_removes_one_barrier(page, site):
    barriers = [{"facing": "z", "x": 20, "y": 20, "z": z, "width": 16} for z in (5, 15, 25)]
    open_at(page, site, "creatures", changes=[{"step": 0, "habitat": {"barriers": barriers}}])
    radio(page, "Habitat").click()
    run = filmed(page, button(page, "Remove").first.dblclick)
    assert run["changes"][0]["habitat"]["barriers"] == barriers[1:]


def test_an_error_in_a_panel_leaves_the_others_and_can_be_tried_again(page, site):
    def spoil(route):
        *_, last = map(json.loads, route.fetch().text().splitlines())
        last["result"]["frames"][0]["herd"] = None
        route.fulfill(body=json.dumps(last) + "\n")

    open_at(page, site, "creatures", 100)
    page.route("**/frames", spoil, times=1)
    button(page, "Skip 1,000").click()
    expect(page.get_by_role("alert")).to_have_text(
        [
            f"{name} ran into an error. Try again"
            for name in ("The picture", "The caption", "This panel")
        ]
    )
    expect(region(page, "Charts")).to_contain_text("food ≈1")
    button(page, "Skip 1,000").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    for _ in range(3):
        button(page, "Try again").first.press("Enter")
    at_step(page, 2100)
    expect(page.get_by_role("img", name="The tank")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("stuck", [".", ")**", "_"])
def test_punctuation_that_sticks_to_a_link_is_forgiven(page, site, stuck):
    page.goto(f"{site.url}/lab/tag#{fragment(70)}{stuck}")
    at_step(page, 70)
