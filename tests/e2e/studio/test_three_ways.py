"""The paper's first scene, built from a blank draft in each editor."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.browser import press
from tests.support.studio import (
    Keys,
    button,
    cell,
    choose,
    details,
    download,
    drag,
    edge,
    editor,
    middle,
    node,
    radio,
    region,
    sentence,
    start,
    tab,
    write,
)

SCENE = """\
-- FORTRESS --
seed: 1
inactive_limit: 1000000

L - Link
-- NODES --
0: idle
1: move
2: take $
-- EDGES --
0-1: step 2
1-0: none
0-2: touch $
2-0: none

k - Korok
-- NODES --
0: idle
1: transform $
-- EDGES --
0-1: nextTo L

$ - Seed
-- NODES --
0: idle

w - Grass
-- NODES --
0: idle

-- INIT FORT --
################
#www...........#
#..L...........#
#....k.........#
#..............#
#..............#
#..............#
################
"""
CAST = {"Link": "L", "Korok": "k", "Seed": "$", "Grass": "w"}


def without_layout(world):
    def bare(entity):
        return replace(entity, nodes=tuple(replace(one, position=None) for one in entity.nodes))

    return replace(world, entities=tuple(map(bare, world.entities)))


def drop(page, action, target, name, across):
    """From the palette, to so far across the graph."""
    graph = page.locator(".react-flow").bounding_box()
    spot = (graph["x"] + across * graph["width"], graph["y"] + 40)
    button(page, "+ Add a node").click()
    chip = button(region(page, "Actions"), action)
    chip.scroll_into_view_if_needed()
    drag(page, middle(chip), spot)
    choose(page, *target)
    assert middle(node(page, name)) == pytest.approx(spot, abs=2)


@pytest.mark.journey
def test_in_the_graph_with_the_mouse(studio):
    page = studio
    start(page, "Blank")
    for name, glyph in CAST.items():
        button(page, "+ New entity").click()
        page.get_by_role("textbox", name="Name").fill(name)
        details(page).get_by_role("textbox", name="Glyph").fill(glyph)

    radio(page, "Link").click()
    button(page, "Show the graph").click()
    drop(page, "wander", [], "wandering", 0.2)
    drop(page, "take …", ["Seed"], "taking a Seed", 0.8)
    for ends, condition in [
        (("waiting", "wandering"), "once every 2 ticks"),
        (("wandering", "waiting"), "at once, or otherwise"),
        (("waiting", "taking a Seed"), "if it touches a Korok"),
    ]:
        for end in ends:
            node(page, end).click()
        choose(page, condition)
    page.get_by_title("Show it all").click()
    edge(page, "it touches a Korok").click(button="right")
    choose(page, "Change")
    button(page.get_by_role("dialog"), "a Korok").click()
    choose(page, "Seed")
    button(page, "Close").click()
    knob = page.locator(".react-flow__node", has_text="taking").get_by_title("Drag to another")
    drag(page, middle(knob), middle(node(page, "waiting")))
    choose(page, "at once, or otherwise")

    radio(page, "Korok").click()
    button(page, "Show the graph").click()
    drop(page, "turn into …", ["Seed"], "turning into a Seed", 0.8)
    node(page, "waiting").click()
    node(page, "turning into a Seed").click()
    choose(page, "if it is next to a Link")

    tab(page, "Fortress")
    for name, cells in {"Link": [(3, 2)], "Korok": [(5, 3)], "Grass": [(1, 1), (3, 1)]}.items():
        radio(page, name).click()
        drag(page, *(cell(page, *at) for at in cells))

    built = fortress.parse(download(page))
    assert without_layout(built) == fortress.parse(SCENE)
    assert all(one.position for one in built.entities[0].nodes)


def test_in_sentences_by_keyboard_alone(studio):
    def add_at(doing, condition):
        keys.press(sentence(page, f"While {doing}"))
        keys.press(button(page, "+ Rule here"), condition)

    page, keys = studio, Keys(studio)
    keys.press(button(page, "More"))
    keys.press(button(page, "New"))
    keys.press(button(page, "Blank"))
    for name, glyph in CAST.items():
        keys.press(button(page, "+ New entity"))
        page.keyboard.type(name)
        if name == "Link":
            keys.press(button(page, "Details"))
        keys.type(details(page).get_by_role("textbox", name="Glyph"), glyph)

    keys.pick(region(page, "The cast"), "Link")
    add_at("waiting", "every")
    keys.press(button(page, "Say when to stop"), "at once", "wait")
    add_at("waiting", "touches seed")
    keys.press(button(page, "+ Then"), "take a seed")
    keys.press(button(page, "take"), "remove")
    keys.press(button(page, "Say when to stop"), "at once", "wait")
    keys.pick(region(page, "The cast"), "Korok")
    add_at("waiting", "next link")
    keys.press(button(page, "chase it"), "turn seed")

    keys.open_tab(page, "Fortress")
    strokes = {"Link": "RRD.", "Korok": "RRD.", "Grass": "UULL.L.L."}
    for name, stroke in strokes.items():
        keys.pick(page.get_by_role("radiogroup", name="Palette"), name)
        keys.reach(page.get_by_role("application"))
        press(page, stroke)

    keys.press(button(page, "Share"))
    with page.expect_download() as file:
        keys.press(button(page, "Download"))
    assert fortress.load(file.value.path()) == fortress.parse(SCENE)


def test_by_typing_the_text(studio):
    start(studio, "Blank")
    write(studio)
    editor(studio).click()
    studio.keyboard.press("ControlOrMeta+A")
    studio.keyboard.type(SCENE)
    button(studio, "Save to the visual editors").click()
    expect(edge(studio, "it touches a Seed")).to_be_visible()
    # An edit in a visual editor drops the typed text, so the file is written from the fortress.
    for _ in range(2):
        details(studio).get_by_role("checkbox", name="solid").click()
    assert download(studio) == fortress.dumps(fortress.parse(SCENE))
