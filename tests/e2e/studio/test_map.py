import re
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from fortress.model.vocabulary import BOARD
from fortress.text.writer import draw_map
from tests.support.browser import PHONE, press
from tests.support.studio import button, cell, choose, drag, load, radio, saved, start, tab, unfold
from tests.support.texts import ONE_CRATE, POND


def rows(page):
    world = saved(page)
    return ["".join(row[1:7]) for row in draw_map(world.map, world.instances)[1:5]]


@pytest.fixture
def blank(studio):
    start(studio, "Blank")
    tab(studio, "Fortress")
    return studio


def by_mouse(page, first, last):
    drag(page, cell(page, *first), cell(page, *last))


def by_touch(page, first, last):
    for at in dict.fromkeys([first, last]):
        page.touchscreen.tap(*cell(page, *at))


def by_keys(page, first, last):
    page.get_by_role("application").focus()
    for x, y in dict.fromkeys([first, last]):
        press(page, "L" * 7 + "U" * 5 + "R" * x + "D" * y + ".")


@pytest.mark.parametrize(
    "draw",
    [by_mouse, by_keys, pytest.param(by_touch, marks=pytest.mark.browser_context_args(**PHONE))],
)
def test_each_tool_draws_in_one_step(blank, draw):
    strokes = [
        ("Wall", "Rectangle", (1, 1), (5, 4)),
        ("Eraser", "Line", (2, 1), (4, 1)),
        ("Wall", "Paint", (6, 2), (6, 2)),
    ]
    for ink, tool, first, last in strokes:
        radio(blank, ink).click()
        radio(blank, tool).click()
        draw(blank, first, last)
    assert rows(blank) == ["#...#.", "#...##", "#...#.", "#####."]
    radio(blank, "Fill").click()
    draw(blank, (3, 2), (3, 2))
    assert rows(blank) == ["#####.", "######", "#####.", "#####."]
    for _ in range(3):
        button(blank, "Undo").click()
    assert rows(blank) == ["#####.", "#...#.", "#...#.", "#####."]


def test_a_stack_is_shown_and_kept(studio):
    load(studio, f"{ONE_CRATE}\n-- INIT ENT POS --\nX-[6, 1]\n*-[6, 1]\n@-[1, 1]\n")
    tab(studio, "Fortress")
    studio.get_by_label("Stack").check()
    drag(studio, cell(studio, 6, 1, (8, 4)))
    expect(studio.get_by_text("6, 1: Target, Crate, Keeper")).to_be_visible()
    assert "".join(placed.glyph for placed in saved(studio).instances) == "X*@@"


def test_resizing_warns_only_before_something_is_cut(studio):
    tab(studio, "Fortress")
    studio.get_by_label("Height").fill("10")
    button(studio, "Resize").click()
    studio.get_by_label("Width").fill("10")
    button(studio, "Resize").click()
    losses = studio.get_by_role("dialog").get_by_role("listitem")
    expect(losses).to_have_text(
        [*map(re.compile, ["1 . Heron", "1 . Frog", "1 . Reed", "2 walls"])]
    )
    assert (saved(studio).width, saved(studio).height) == (16, 10)
    button(studio, "Cut it").click()
    assert (saved(studio).width, len(saved(studio).instances)) == (10, 3)


def test_settings_and_goals_come_from_fields_and_menus(studio):
    load(studio, POND)  # of version 1, which classic rules can run
    tab(studio, "Fortress")
    studio.get_by_label("Notes").fill("Two\nlines")
    unfold(studio, "More settings")
    studio.get_by_label("A new seed for each run").check()
    radio(studio, "classic").click()
    radio(studio, "VT323").click()
    button(studio, "Add a goal to lose").click()
    choose(studio, "every Frog is on a Reed")
    button(studio, "Add a goal to win").click()
    choose(studio, "tick 100 is reached")
    studio.get_by_label("tick … is reached").fill("350")
    world = saved(studio)
    assert (world.notes, world.seed, world.rules) == ("Two\nlines", "__RANDOM__", "classic")
    assert (world.font, world.inactive_limit) == ("vt323", 350)
    assert list(map(str, world.win + world.lose)) == ["ticks 350", "all f on ~"]

    studio.get_by_label("Inactivity limit").fill("9")
    button(studio, "Raise the limit").click()
    expect(studio.get_by_label("Inactivity limit")).to_have_value("350")


@pytest.fixture
def dense_page(browser_type, browser_type_launch_args, ratio):
    """A screen that really has this pixel ratio. An emulated one is laid out at 1, and scaled."""
    flags = [f"--force-device-scale-factor={ratio}", "--window-size=1111,777"]
    arguments = {**browser_type_launch_args, "args": browser_type_launch_args["args"] + flags}
    browser = browser_type.launch(**arguments)
    yield browser.new_page(no_viewport=True, has_touch=True)
    browser.close()


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_cells_are_equal_and_sharp_and_a_tap_on_a_corner_hits_its_cell(dense_page, site, ratio):
    page = dense_page
    page.goto(f"{site.url}/studio")
    assert page.evaluate("devicePixelRatio") == ratio
    start(page, "Blank")
    tab(page, "Fortress")
    corners = [(0.03, 0.03), (0.97, 0.03), (0.03, 0.97), (0.97, 0.97)]
    for x in range(2, 14, 2):
        across, down = corners[x // 2 % 4]
        page.touchscreen.tap(*cell(page, x + across, 3 + down))
    assert saved(page).map[3] == "#.#.#.#.#.#.#..#"

    # A tap can leave the map hovered, and the cursor would then be in the picture.
    page.locator(".easel span").evaluate("cursor => cursor.hidden = true")
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    (left, y), (right, _) = cell(page, 0.5, 3.75), cell(page, 13.5, 3.75)
    line = [picture.getpixel((x, y * ratio)) for x in range(int(left * ratio), int(right * ratio))]
    assert set(line) == {ImageColor.getrgb(BOARD.wall), ImageColor.getrgb(BOARD.floor)}
    _, *widths, _ = (len(list(run)) for _, run in groupby(line))
    assert widths == [widths[0]] * 12


def test_a_size_past_the_limit_becomes_the_limit_and_a_large_map_can_be_zoomed(studio):
    tab(studio, "Fortress")
    studio.get_by_label("Width").click()
    studio.keyboard.type("100")
    button(studio, "Resize").click()
    assert saved(studio).width == 64
    studio.get_by_label("Zoom").check()
    expect(studio.get_by_role("img", name="The starting map")).to_have_attribute("width", "1536")
