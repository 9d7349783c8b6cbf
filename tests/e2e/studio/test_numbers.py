"""Typed values, and the numbers that they name."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.studio import button, choose, load, open_rule, region, saved, tab

UNDO = "ControlOrMeta+Z"
POND = """H - Heron
-- NODES --
0: move
-- WHENEVER --
within f 4 then chase f
-- NUMBERS --
energy: 5 shown

f - Frog
-- NODES --
0: move

-- INIT FORT --
#######
#H...f#
#######
"""


@pytest.fixture
def field(studio):
    """The value in the Heron's rule, with the focus in it."""
    load(studio, POND)
    field = open_rule(studio, "within").get_by_role("combobox")
    field.click()
    return field


def rule(page):
    return str(saved(page).entities[0].whenever[0])


def option(page, name):
    return page.get_by_role("option", name=name)


def test_a_value_is_typed_mended_and_completed_with_no_server(studio, field):
    studio.route("**/api/**", lambda route: route.abort())
    studio.keyboard.type("12 * (3")
    expect(field).to_have_accessible_description("A “)” is missing.")
    studio.keyboard.press("Tab")
    expect(field).to_have_value("12 * (3")
    assert rule(studio) == "within f 4 then chase f"
    field.press("Escape")
    expect(field).to_have_value("4")

    field.click()
    studio.keyboard.type("cou\nfr\n + en")
    option(studio, "energy Its own number.").click()
    expect(field).to_have_value("count Frog + energy")
    assert rule(studio) == "within f count f + energy then chase f"

    studio.keyboard.type(" / reach")
    expect(field).to_have_accessible_description("There is no number “reach” yet.")
    assert accessibility_faults(studio) == []
    option(studio, "Give each Heron its own “reach”").click()
    assert rule(studio) == "within f count f + energy / reach then chase f"
    studio.keyboard.press(UNDO)
    assert [number.name for number in saved(studio).entities[0].numbers] == ["energy"]
    expect(field).to_have_value("count Frog + energy")


def test_a_literal_becomes_a_slider_and_comes_back(studio, field):
    expect(studio.get_by_role("list", name="Numbers")).to_have_text("Heron's energy5")
    studio.keyboard.press("ArrowDown")
    studio.keyboard.type("\nhow far\n")
    expect(field).to_have_value("how_far")
    expect(studio.get_by_role("slider", name="how_far")).to_have_value("4")

    tab(studio, "Fortress")
    button(studio, "how_far").click()
    studio.keyboard.type("reach\n")
    assert rule(studio) == "within f reach then chase f"
    button(studio, "reach").click()
    button(studio.get_by_role("dialog"), "Delete").click()
    expect(studio.get_by_role("dialog")).to_contain_text("so 4 takes its place")
    button(studio.get_by_role("dialog"), "Delete").click()
    assert (rule(studio), saved(studio).numbers) == ("within f 4 then chase f", ())


def test_a_goal_compares_and_undo_shows_what_it_restored(studio):
    tab(studio, "Fortress")
    goals = region(studio, "Goals")
    button(goals, "Add a goal to win").click()
    choose(studio, "score is at least 10")
    goals.get_by_role("combobox", name="is at least …").fill("2 * level")
    button(goals, "is at least").click()
    choose(studio, "score is more than 2 \N{MULTIPLICATION SIGN} the level")
    assert str(saved(studio).win[-1]) == "score > 2 * level"

    start = goals.get_by_label("score starts at")
    # In Safari, a click on the button leaves the focus in the field.
    for undo in (lambda: start.press(UNDO), lambda: button(studio, "Undo").dispatch_event("click")):
        start.fill("7")
        undo()
        expect(start).to_have_value("0")
        expect(start).to_have_attribute("aria-invalid", "false")
