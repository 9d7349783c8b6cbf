"""A double-click, a held key or an undo takes no more than was meant."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, expect_tick, press
from tests.support.studio import (
    button,
    cell,
    details,
    drag,
    editor,
    load,
    middle,
    more,
    node,
    open_rule,
    radio,
    region,
    rules,
    saved,
    tab,
    unfold,
    write,
)
from tests.support.texts import ONE_CRATE

UNDO = "ControlOrMeta+Z"


# An event keeps the time at which it happened, on a clock that only the test moves.
PASS_TIME = """milliseconds => {
    if (!window.eventClock) {
        window.eventClock = {now: performance.now()};
        const times = new WeakMap();
        function timeOf(event) {
            if (!times.has(event)) times.set(event, eventClock.now);
            return times.get(event);
        }
        addEventListener("click", timeOf, true);
        Object.defineProperty(Event.prototype, "timeStamp", {get() { return timeOf(this); }});
    }
    eventClock.now += milliseconds;
}"""


def press_twice(page, control, tap=None):
    """A quarter of a second apart by the events' own clock, however busy the machine is."""
    control.scroll_into_view_if_needed()
    place = middle(control)
    for _ in range(2):
        page.evaluate(PASS_TIME, 250)
        (tap or page.mouse.click)(*place)


def later(page):
    page.evaluate(PASS_TIME, 1000)


def test_a_double_click_removes_one_rule_and_a_later_click_the_next(studio):
    before = rules(studio)
    press_twice(studio, button(open_rule(studio, ":"), "Delete this rule"))
    assert rules(studio) == before[1:]
    later(studio)
    open_rule(studio, ":")
    later(studio)
    button(studio, "Delete this rule").click()
    assert rules(studio) == before[2:]


@pytest.mark.browser_context_args(**PHONE)
def test_a_double_tap_removes_one_rule(studio):
    before = rules(studio)
    delete = button(open_rule(studio, ":"), "Delete this rule")
    press_twice(studio, delete, studio.touchscreen.tap)
    assert rules(studio) == before[1:]


def test_a_double_click_removes_one_part_of_a_goal(studio):
    load(studio, ONE_CRATE.replace("all * on X", "ticks 11 and ticks 22 and ticks 33"))
    tab(studio, "Fortress")
    press_twice(studio, button(studio, "Remove: tick 11 is reached"))
    assert [term.n for term in saved(studio).win] == [22, 33]


def test_a_double_click_removes_one_draft(studio):
    details(studio).get_by_label("alert").check()
    more(studio, "Drafts")
    rows = studio.get_by_role("dialog").get_by_role("listitem")
    press_twice(studio, button(rows, "Copy"))
    later(studio)
    expect(rows).to_have_count(2)
    for row in rows.all():
        button(row, "Delete").click()
    press_twice(studio, button(rows.first, "Delete for good"))
    expect(rows).to_have_count(1)


def test_a_double_click_neither_dismisses_a_question_nor_draws_on_the_map_behind_it(studio):
    tab(studio, "Fortress")
    radio(studio, "Wall").click()
    studio.get_by_label("Width").fill("9")
    press_twice(studio, button(studio, "Resize"))
    later(studio)
    press_twice(studio, button(studio, "Cut it"))
    assert saved(studio).map[1] == "#.......#"
    button(studio, "Undo").click()
    expect(button(studio, "Undo")).to_be_disabled()


def test_a_quick_second_press_counts_if_something_was_typed_between(studio):
    tab(studio, "Fortress")
    for side in ("Width", "Height"):
        studio.get_by_label(side).fill("18")
        studio.evaluate(PASS_TIME, 100)
        button(studio, "Resize").click()
    assert (saved(studio).width, saved(studio).height) == (18, 18)


def test_a_held_key_removes_one_rule_or_node(studio):
    def hold(key):
        for _ in range(3):
            studio.keyboard.down(key)
        studio.keyboard.up(key)

    before = rules(studio)
    button(open_rule(studio, ":"), "Delete this rule").focus()
    hold("Enter")
    assert rules(studio) == before[1:]
    expect(studio.get_by_role("dialog")).to_be_hidden()
    count = len(saved(studio).entities[0].nodes)
    node(studio, "chasing a Frog").focus()
    hold("Delete")
    assert len(saved(studio).entities[0].nodes) == count - 1


def test_in_the_play_tab_the_undo_key_takes_back_no_edit(studio):
    load(studio, ONE_CRATE)
    tab(studio, "Play")
    press(studio, "RR")
    expect_tick(studio, 2)
    studio.keyboard.press(UNDO)
    assert saved(studio).name == "One Crate"


def test_beside_an_editor_the_undo_key_takes_back_an_edit(studio):
    load(studio, ONE_CRATE)
    details(studio).get_by_label("alert").check()
    press(studio, "RR")
    studio.keyboard.press(UNDO)
    expect(studio.get_by_label("alert")).not_to_be_checked()


def test_in_a_field_the_undo_key_takes_back_the_typing(studio):
    details(studio).get_by_label("alert").check()
    number = open_rule(studio, "within").get_by_role("combobox")
    first = number.input_value()
    for typed in ("12", ""):
        number.fill(typed)
        studio.keyboard.press(UNDO)
        expect(number).to_have_value(first)
        expect(number).to_have_attribute("aria-invalid", "false")
    tab(studio, "Fortress")
    width = studio.get_by_label("Width")
    width.click()
    studio.keyboard.type("24")
    studio.keyboard.press(UNDO)
    expect(width).to_have_value("16")
    assert saved(studio).entities[0].alert


def test_in_the_guide_the_undo_key_takes_back_the_typing(page, site):
    page.goto(f"{site.url}/guide")
    demo = page.locator("[data-editor=text]")
    expect(demo).to_contain_text("No errors")
    editor(demo).press("ControlOrMeta+End")
    page.keyboard.insert_text("half a thought")
    expect(button(demo, "Undo")).to_be_enabled()
    page.keyboard.press(UNDO)
    expect(editor(demo)).not_to_contain_text("half a thought")


@pytest.mark.browser_context_args(**PHONE)
def test_undo_and_redo_bring_what_they_change_into_sight(studio):
    radio(studio, "Frog").click()
    button(open_rule(studio, "at once"), "Delete this rule").click()
    tab(studio, "Fortress")
    drag(studio, cell(studio, 1, 6))
    unfold(studio, "More settings")
    studio.get_by_label("Inactivity limit").fill("77")
    write(studio)
    editor(studio).press("ControlOrMeta+End")
    studio.keyboard.insert_text("// the end")
    expect(editor(studio)).to_contain_text("// the end")
    tab(studio, "Entities")
    radio(studio, "Reed").click()

    button(studio, "Undo").click()
    button(studio, "Redo").click()
    expect(editor(studio).get_by_text("// the end")).to_be_in_viewport()
    button(studio, "Undo").click()
    button(studio, "Undo").click()
    expect(studio.get_by_label("Inactivity limit")).to_be_in_viewport()
    button(studio, "Undo").click()
    expect(studio.get_by_text("Undid a change to the map.")).to_be_visible()
    expect(region(studio, "Map editor")).to_be_in_viewport(ratio=0.9)
    button(studio, "Undo").click()
    expect(radio(studio, "Frog")).to_be_checked()
    expect(studio.locator(".rule-line").last).to_be_in_viewport()


def test_an_error_in_one_panel_leaves_the_others_and_the_draft(studio):
    studio.get_by_role("textbox", name="Name").fill("Stork")
    nonsense = {"severity": "error", "code": "", "path": [], "line": 1, "column": 1, "message": 7}
    answer = {"fortress": None, "text": "?", "diagnostics": [nonsense]}
    studio.route("**/compile", lambda route: route.fulfill(json=answer))
    details(studio).get_by_label("alert").check()
    tab(studio, "Text")
    expect(studio.get_by_text("The Text tab ran into an error.")).to_be_visible()
    expect(region(studio, "Live board")).to_contain_text("Stork")
    tab(studio, "Entities")
    expect(radio(studio, "Stork")).to_be_checked()
