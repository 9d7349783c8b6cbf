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
    download,
    drag,
    edge,
    editor,
    middle,
    node,
    radio,
    region,
    start,
    tab,
    write,
)

SCENE = """\
-- FORTRESS --
seed: 1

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


def drop(page, name, across, down):
    graph = page.locator(".react-flow").bounding_box()
    chip = button(region(page, "Available nodes"), f"Add {name}")
    chip.scroll_into_view_if_needed()
    drag(page, middle(chip), (graph["x"] + across, graph["y"] + down))
    assert middle(node(page, name)) == pytest.approx(
        (graph["x"] + across, graph["y"] + down), abs=2
    )


@pytest.mark.journey
def test_in_the_graph_with_the_mouse(studio):
    page = studio
    start(page, "Blank")
    for name, glyph in CAST.items():
        button(page, "+ New entity").click()
        page.get_by_role("textbox", name="Name").fill(name)
        page.get_by_role("textbox", name="Glyph").fill(glyph)

    radio(page, "Link").click()
    drop(page, "move", 100, 40)
    drop(page, "take Seed", 520, 40)
    for ends, condition in [
        (("idle", "move"), "once every 2 ticks"),
        (("move", "idle"), "at once, or otherwise"),
        (("idle", "take Seed"), "if it touches a Link"),
    ]:
        for end in ends:
            node(page, end).click()
        choose(page, condition)
    edge(page, "touch Link").click(button="right")
    choose(page, "Change", "if it touches a Seed")
    knob = page.locator(".react-flow__node", has_text="take Seed").get_by_title("Drag to another")
    drag(page, middle(knob), middle(node(page, "idle")))
    choose(page, "at once, or otherwise")

    radio(page, "Korok").click()
    drop(page, "transform Seed", 520, 40)
    node(page, "idle").click()
    node(page, "transform Seed").click()
    choose(page, "if it is next to a Link")

    tab(page, "Fortress")
    for name, cells in {"Link": [(3, 2)], "Korok": [(5, 3)], "Grass": [(1, 1), (3, 1)]}.items():
        radio(page, name).click()
        drag(page, *(cell(page, *at) for at in cells))

    built = fortress.parse(download(page))
    assert without_layout(built) == fortress.parse(SCENE)
    assert all(one.position for one in built.entities[0].nodes)


def test_in_sentences_by_keyboard_alone(studio):
    page, keys = studio, Keys(studio)
    keys.press(button(page, "More"))
    keys.press(button(page, "New"))
    keys.press(button(page, "Blank"))
    for name, glyph in CAST.items():
        keys.press(button(page, "+ New entity"))
        page.keyboard.type(name)
        keys.type(page.get_by_role("textbox", name="Glyph"), glyph)

    add = button(page, "+ Add a rule")
    keys.pick(region(page, "The cast"), "Link")
    keys.press(add, "every", "wander")
    keys.press(add, "wandering", "at once", "wait")
    keys.press(add, "waiting", "touches seed", "take seed")
    keys.press(add, "taking", "at once", "wait")
    keys.pick(region(page, "The cast"), "Korok")
    keys.press(add, "next link", "turn seed")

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
    expect(edge(studio, "touch Seed")).to_be_visible()
    # An edit in a visual editor drops the typed text, so the file is written from the fortress.
    for _ in range(2):
        studio.get_by_role("checkbox", name="solid").click()
    assert download(studio) == fortress.dumps(fortress.parse(SCENE))
