"""Levels, selections, and the settings that hold for all levels."""

import pytest
from playwright.sync_api import expect

from fortress.model.fortress import View
from fortress.text.writer import draw_map
from tests.support.browser import PHONE, accessibility_faults, press
from tests.support.studio import (
    Keys,
    button,
    cell,
    choose,
    drag,
    drop_file,
    editor,
    radio,
    region,
    saved,
    tab,
    unfold,
    write,
)

SIZE = 7, 5
EASY = "#######\n#@$ . #\n#     #\n#     #\n#######\n"
STUCK = "#######\n#$@ . #\n#     #\n#     #\n#######\n"
YARD = f"Title: Yard\n\n; Easy\n{EASY}\n; Stuck\n{STUCK}"


def level(page, number):
    return region(page, "Levels").get_by_role("radio").nth(number - 1)


def briefs(page):
    return page.locator(".level-brief")


def rows(page, number):
    drawn = saved(page).level(number)
    return ["".join(row[1:-1]) for row in draw_map(drawn.map, drawn.instances)[1:-1]]


def open_collection(page, text):
    drop_file(page, page.locator(".studio"), text)
    button(page, "Dismiss").click()
    page.wait_for_timeout(500)  # or a press just there is taken for a double click


@pytest.fixture
def yard(studio):
    open_collection(studio, YARD)
    return studio


def test_verdicts_follow_the_levels_and_never_an_earlier_drawing(yard):
    expect(briefs(yard)).to_have_text(["won in 2 moves", "cannot be won"], timeout=300_000)
    held = []
    yard.route("**/solutions", lambda route: held.append(route))
    radio(yard, "Wall").click()
    with yard.expect_request("**/solutions"):
        drag(yard, cell(yard, 3, 1, SIZE))
    expect(briefs(yard)).to_have_text(["solving…", "cannot be won"])
    button(yard, "Undo").click()
    held[0].continue_()

    button(yard, "This level").click()
    button(yard, "Copy the level").click()
    yard.get_by_label("Level's name").fill("Again")
    button(yard, "Later").click()
    expect(briefs(yard)).to_have_text(["won in 2 moves", "cannot be won", "won in 2 moves"])
    assert [one.name for one in saved(yard).levels] == ["Easy", "Stuck", "Again"]
    button(yard, "Publish").click()
    verdict = "2 of the 3 levels can be won. There is no way to win level 2."
    expect(yard.get_by_role("dialog").get_by_text(verdict)).to_be_visible()
    assert len(held) == 1

    yard.keyboard.press("Escape")
    level(yard, 1).click()
    button(yard, "Delete the level").click()
    assert (saved(yard).level_name, saved(yard).level_count) == ("Stuck", 2)

    yard.unroute("**/solutions")
    unfold(yard, "More settings")
    yard.get_by_label("A new seed for each run").check()
    expect(yard.get_by_text("With any seed, it cannot be won")).to_be_visible()
    expect(briefs(yard).first).to_have_text("cannot be won")


def test_of_hundreds_of_levels_only_those_in_sight_are_solved(studio):
    asked = []
    studio.on("request", lambda one: one.url.endswith("/solutions") and asked.append(one))
    halls = [f"{'#' * (n + 5)}\n#@${' ' * n}.#\n{'#' * (n + 5)}\n" for n in range(50)]
    open_collection(studio, "\n".join(halls * 6))
    expect(briefs(studio).nth(2)).to_have_text("won in 3 moves", timeout=300_000)
    level(studio, 290).click()
    expect(briefs(studio).nth(289)).to_have_text("won in 40 moves")
    assert len(asked) <= 12
    assert max(len(one.post_data) for one in asked) < 2000


def test_a_selection_is_dragged_by_mouse_and_copied_to_another_level_by_keys(yard):
    radio(yard, "Select").click()
    drag(yard, cell(yard, 1, 1, SIZE), cell(yard, 2, 1, SIZE))
    drag(yard, cell(yard, 2, 1, SIZE), cell(yard, 3, 2, SIZE))
    assert rows(yard, 1) == ["...X.", ".@*..", "....."]

    keys = Keys(yard)
    keys.press(button(yard, "Move"))
    press(yard, "DL.")
    assert rows(yard, 1) == ["...X.", ".....", "@*..."]
    press(yard, "R.RU.")
    yard.keyboard.press("ControlOrMeta+X")
    keys.reach(level(yard, 1))
    press(yard, "R")
    yard.keyboard.press("ControlOrMeta+V")
    press(yard, "RRD.")
    assert (rows(yard, 1), rows(yard, 2)) == (
        ["...X.", ".....", "@...."],
        ["*@.X.", ".....", "...*."],
    )
    for _ in range(4):
        yard.keyboard.press("ControlOrMeta+Z")
    expect(button(yard, "Undo")).to_be_disabled()


@pytest.mark.browser_context_args(**PHONE)
def test_by_taps_alone_a_selection_is_turned_moved_and_pasted(yard):
    def tap(*cells):
        for at in cells:
            yard.touchscreen.tap(*cell(yard, *at, SIZE))

    radio(yard, "Select").tap()
    tap((1, 1), (2, 1))
    button(yard, "Face").tap()
    yard.get_by_role("option", name="up").tap()
    yard.wait_for_timeout(500)
    button(yard, "Move").tap()
    tap((5, 3))
    button(yard, "Copy").tap()
    button(yard, "+ New level").tap()
    button(yard, "Paste").tap()
    tap((2, 2))
    assert (rows(yard, 1)[2], rows(yard, 2)[1]) == ("...@*", ".@*..")
    assert [placed.facing for placed in saved(yard).level(2).instances] == ["up", "up"]
    expect(yard.locator(".marks [data-facing=up]")).to_be_visible()
    assert yard.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.browser_context_args(**PHONE)
def test_the_map_stays_under_the_finger_as_warnings_and_verdicts_come_and_go(studio):
    open_collection(studio, EASY)
    # A browser can hide a shift by scrolling, but not all do, and none at the top of a page.
    studio.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    easel = studio.locator(".easel")
    radio(studio, "Eraser").tap()
    crate = cell(studio, 2, 1, SIZE)
    box = easel.bounding_box()
    studio.touchscreen.tap(*crate)
    expect(studio.locator(".warning").first).to_be_visible()
    assert easel.bounding_box() == box
    radio(studio, "Crate").dispatch_event("click")
    studio.touchscreen.tap(*crate)
    expect(studio.locator(".warning")).to_have_count(0)
    expect(studio.get_by_text("it can be won in 2 moves")).to_be_visible(timeout=300_000)
    assert easel.bounding_box() == box


def test_scatter_and_the_settings_of_space_and_time_leave_no_trace_once_off(studio):
    tab(studio, "Fortress")
    button(studio, "+ New level").click()
    button(studio, "This level").click()
    first = saved(studio)
    switches = [
        studio.get_by_role("checkbox", name=name, exact=True)
        for name in ("Wrap", "Shuffled turns", "Real time", "View")
    ]
    unfold(studio, "Space and time")
    for switch in switches:
        switch.check()
    studio.get_by_label("Ticks a second").fill("12")
    studio.get_by_label("Columns in view").fill("8")
    unfold(studio, "Scatter")
    button(studio, "+ Scatter an entity").click()
    choose(studio, "Reed")
    studio.get_by_label("all the rest").check()
    button(studio, "+ Scatter an entity").click()
    choose(studio, "Frog")
    studio.get_by_label("How many of Frog").fill("random 1 to 3")
    studio.keyboard.press("Escape")
    button(studio, "Scatter Frog earlier").click()
    world = saved(studio)
    assert (world.wrap, world.turns, world.realtime) == (True, "shuffled", 12)
    assert world.view == View(8, 8)
    lines = [f"{line.glyph}: {line.count}" for line in world.scatter]
    assert lines == ["f: random 1 to 3", "~: rest"]

    assert accessibility_faults(studio) == []
    button(studio, "Do not scatter Reed").click()
    for switch in switches:
        switch.uncheck()
    button(studio, "Do not scatter Frog").click()
    assert saved(studio) == first


def test_a_pasted_collection_opens_as_a_new_draft_even_from_the_text_tab(studio):
    studio.context.grant_permissions(["clipboard-read", "clipboard-write"])
    studio.evaluate("text => navigator.clipboard.writeText(text)", YARD)
    write(studio)
    editor(studio).press("ControlOrMeta+V")
    expect(studio.get_by_text("as a new draft. It has 2 levels.")).to_be_visible()
    expect(level(studio, 2)).to_be_visible()
    assert saved(studio).name == "Yard"
