import re

import pytest
from playwright.sync_api import expect

from fortress.model.vocabulary import BOARD
from tests.support.browser import PHONE, accessibility_faults, expect_tick, press
from tests.support.player import board, click_cell, colour_at, cue, open_panel, scrub_to, step
from tests.support.studio import button, region
from tests.support.texts import ONE_CRATE

# Nothing is left to chance. The heron acts first in each tick.
STALK = """\
H - Heron
-- NODES --
0: idle
1: chase f
2: take f
-- EDGES --
0-1: within f 4
1-0: after 2
1-2: touch f
2-0: none

f - Frog
-- NODES --
0: chase H
-- EDGES --

-- INIT FORT --
##########
#H......f#
##########
"""

MOVED = "; that Frog has moved since"
# After each tick: the heron's node, its last edge, and what it found of each edge that it had.
WORKED_OUT = [
    ("waiting", None, [("✗", f"nearest Frog was 7 away, needs 4{MOVED}")]),
    ("waiting", None, [("✗", f"nearest Frog was 6 away, needs 4{MOVED}")]),
    ("waiting", None, [("✗", f"nearest Frog was 5 away, needs 4{MOVED}")]),
    ("chasing a Frog", "a Frog is within 4", [("✓", f"nearest Frog was 4 away, needs 4{MOVED}")]),
    (
        "chasing a Frog",
        "a Frog is within 4",
        [
            ("✗", f"nearest Frog was 2 away, needs to be in its cell{MOVED}"),
            ("✗", "1 tick at this node, needs 2"),
        ],
    ),
    (
        "taking a Frog",
        "it touches a Frog",
        [("✓", "nearest Frog was in its cell"), ("·", "outranked by “if it touches a Frog”")],
    ),
    ("waiting", "at once", [("✓", "always holds")]),
    ("waiting", "at once", [("✗", "no Frog was on the map")]),
]

HATCHING = """\
e - Egg
-- NODES --
0: idle
1: transform c
-- EDGES --
0-1: after 1

c - Chick
-- NODES --
0: idle
-- EDGES --

-- INIT FORT --
#####
#.e.#
#####
"""

EGG_AND_CUB = """\
-- FORTRESS --
name: Egg and Cub
seed: 1
lose: no c and no e

e - Egg
-- NODES --
0: idle
1: transform c
-- EDGES --
0-1: after 2

c - Chick
-- NODES --
0: move
1: flee F
-- EDGES --
0-1: within F 2
1-0: after 2

u - Cub
-- NODES --
0: idle
1: transform F
-- EDGES --
0-1: after 4

F - Fox
-- NODES --
0: chase c
1: take c
-- EDGES --
0-1: nextTo c
1-0: none

-- INIT FORT --
##########
#e.......#
#........#
#.......u#
##########
"""


def xray(page):
    return region(page, "X-ray")


def expect_subject(page, name):
    expect(xray(page).get_by_role("heading")).to_have_text(name)


def expect_shown(page, node, edge, reasons):
    expect(xray(page).locator("[aria-current=true]")).to_have_text([node, edge] if edge else [node])
    lines = [re.compile(f"^{verdict} .*: {reason}$") for verdict, reason in reasons]
    expect(xray(page).get_by_role("listitem")).to_have_text(lines)


@pytest.fixture
def stalk(page, play, clock):
    play(STALK)
    return page


@pytest.mark.journey
def test_node_edge_and_reasons_are_those_worked_out_forward_and_back(stalk):
    click_cell(stalk, 1, 1, 10)
    expect_subject(stalk, "Heron #1")
    for shown in WORKED_OUT:
        step(stalk, 1)
        expect_shown(stalk, *shown)
    for shown in WORKED_OUT[-2::-1]:
        stalk.keyboard.press(",")
        expect_shown(stalk, *shown)


def test_opened_late_it_still_knows_the_reasons(stalk):
    step(stalk, 6)
    stalk.keyboard.press("x")
    expect_shown(stalk, *WORKED_OUT[5])


def test_the_board_shows_the_subject_its_range_and_its_target(stalk):
    def in_cells(mark):
        whole, box = board(stalk).bounding_box(), mark.bounding_box()
        size = whole["width"] / 10
        return round((box["x"] - whole["x"]) / size), round(box["width"] / size)

    stalk.keyboard.press("x")
    assert [colour_at(stalk, x, 1, 10) for x in (1, 8)] == [BOARD.subject, BOARD.floor]
    assert in_cells(stalk.locator(".marks .range")) == (1 - 4, 9)
    step(stalk, 4)
    assert in_cells(stalk.locator(".marks .sensed")) == (5, 1)
    expect(stalk.locator(".marks .target")).to_have_attribute("x2", "4.5")


def test_heat_counts_the_turns_at_each_node_and_the_uses_of_each_edge(stalk):
    stalk.keyboard.press("x")
    step(stalk, 8)
    stalk.get_by_label("Heat").check()
    counts = xray(stalk).locator(".count")
    expect(counts).to_have_text([*"521", *"1011"])
    scrub_to(stalk, 5)
    expect(counts).to_have_text([*"410", *"1000"])


def test_the_log_the_keys_and_a_stack_each_lead_to_an_instance(stalk):
    step(stalk, 6)
    click_cell(stalk, 3, 1, 10)
    expect_subject(stalk, "Frog #2")
    click_cell(stalk, 3, 1, 10)
    expect_subject(stalk, "Heron #1")
    button(xray(stalk), "Frog #2").click()
    expect_subject(stalk, "Frog #2")
    stalk.keyboard.press("n")
    expect_subject(stalk, "Heron #1")
    step(stalk, 1)
    button(stalk.get_by_role("log"), "Frog #2").last.click()
    expect(xray(stalk)).to_contain_text("It is gone. In tick 7, Heron #1 took Frog #2.")
    button(stalk.get_by_role("log"), "Frog #2").first.click()
    expect_tick(stalk, 1)
    expect(xray(stalk)).to_contain_text("Now chasing a Heron, at 7, 1.")


def test_the_log_is_walked_by_keyboard(stalk):
    step(stalk, 3)
    button(stalk, "Download").focus()
    for key in ("Tab", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        stalk.keyboard.press(key)
    expect_tick(stalk, 2)
    expect_subject(stalk, "Heron #1")


def test_it_follows_a_transform(page, play, clock):
    play(HATCHING)
    page.keyboard.press("x")
    expect_subject(page, "Egg #1")
    step(page, 2)
    expect_subject(page, "Chick #2")


def test_a_jump_past_a_transform_to_its_end_gives_the_reasons_of_what_it_became(page, play):
    play(EGG_AND_CUB)
    expect(page.get_by_text("You lose")).to_be_visible()
    end = page.get_by_role("slider").get_attribute("max")
    scrub_to(page, 0)
    click_cell(page, 1, 1, 10)
    expect_subject(page, "Egg #1")
    scrub_to(page, end)
    expect_subject(page, "Chick #3")
    expect(xray(page)).to_contain_text(f"It is gone. In tick {end}, Fox #4 took Chick #3.")
    expect(xray(page).get_by_role("listitem")).to_contain_text(["after 2 ticks → wander"])


def test_an_error_in_it_leaves_the_game_playing_and_can_be_tried_again(page, play):
    play(ONE_CRATE)
    page.evaluate("Element.prototype.scrollIntoView = null")
    page.keyboard.press("x")
    expect(page.get_by_role("alert")).to_contain_text("The X-ray ran into an error.")
    press(page, "R")
    expect_tick(page, 1)
    page.evaluate("() => { Element.prototype.scrollIntoView = () => {} }")
    button(page, "Try again").click()
    expect(xray(page)).to_contain_text("at 2, 1")


def test_it_shows_the_makers_layout(page, site, clock):
    world = site.post("/compile", text=HATCHING)["fortress"]
    for node, y in zip(world["entities"][0]["nodes"], (120, 0), strict=True):
        node["position"] = {"x": 0, "y": y}
    page.goto(f"{site.url}/f/{site.post('/fortresses', fortress=world)['id']}/play")
    page.keyboard.press("x")
    expect(page.locator(".graph-node")).to_have_count(2)
    first, second = (node.bounding_box() for node in page.locator(".graph-node").all())
    assert (first["x"] - second["x"], first["y"] - second["y"]) == (0, 120)


def test_the_window_moves_by_drag_and_by_key_and_docks_again(stalk):
    stalk.keyboard.press("x")
    handle = xray(stalk).get_by_role("heading").get_by_role("button")
    docked = xray(stalk).bounding_box()
    handle.hover()
    stalk.mouse.down()
    stalk.mouse.move(300, 300, steps=3)
    stalk.mouse.up()
    dragged = xray(stalk).bounding_box()
    assert dragged["x"] < 300 < docked["x"]
    handle.press("ArrowDown")
    assert xray(stalk).bounding_box()["y"] == dragged["y"] + 24
    button(stalk, "Dock").click()
    assert xray(stalk).bounding_box()["x"] == docked["x"]


def test_breakpoints_pause_on_entering_a_node_and_on_an_event(stalk, clock):
    stalk.keyboard.press("x")
    button(xray(stalk), "chasing a Frog").click()
    open_panel(stalk, "Breakpoints")
    button(stalk, "Pause on it").click()
    listed = stalk.get_by_role("list", name="Breakpoints").locator("bdi")
    expect(listed).to_have_text(["When a Heron starts chasing a Frog", 'On "took"'])
    clock.run_for(5000)
    expect_tick(stalk, 4)
    expect(cue(stalk)).to_have_text("Paused: Heron #1 is now chasing a Frog.")
    stalk.keyboard.press("p")
    clock.run_for(5000)
    expect_tick(stalk, 7)
    expect(cue(stalk)).to_have_text("Paused: Heron #1 took Frog #2.")


@pytest.mark.browser_context_args(**PHONE)
def test_on_a_phone_a_tap_opens_it_and_the_board_stays_in_sight(stalk):
    box = board(stalk).bounding_box()
    stalk.touchscreen.tap(box["x"] + 0.85 * box["width"], box["y"] + box["height"] / 2)
    expect_subject(stalk, "Frog #2")
    for part in (board(stalk), xray(stalk)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert stalk.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_with_the_xray_and_each_panel_open(page, play, theme):
    page.emulate_media(color_scheme=theme)
    play(STALK, "#seed=1&keys=&tick=6&replay=1")
    expect_tick(page, 6)
    page.keyboard.press("x")
    page.get_by_label("Heat").check()
    for panel in ("Log", "Chart", "Breakpoints", "Settings"):
        open_panel(page, panel)
        assert accessibility_faults(page) == []
    button(page, "Share").click()
    assert accessibility_faults(page) == []
