import io
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import fortress
from fortress.model.vocabulary import BOARD, PALETTE, VALUES
from fortress.render.png import MapRenderer, draw_preview
from fortress.render.starts import likely_start
from fortress.render.svg import draw_entity, draw_start
from fortress.render.text import draw_text
from tests.support.games import CORRIDOR, world_of
from tests.support.texts import HOSTILE, ONE_CRATE


def shown(world):
    """The glyph in each cell of the picture."""
    picture = ElementTree.fromstring(draw_start(world))
    glyphs = {f"#{g.get('id')}": g.findtext("{*}text") for g in picture.iterfind(".//{*}g")}
    return {
        (int(use.get("x")) // 8, int(use.get("y")) // 8): glyphs[use.get("href")]
        for use in picture.iterfind("{*}use")
    }


def test_each_instance_stands_in_its_cell_as_text():
    assert shown(fortress.parse(ONE_CRATE)) == {(1, 1): "@", (3, 1): "*", (6, 1): "X"}
    assert shown(fortress.parse(HOSTILE)) == {(1, 1): "<"}


def test_the_player_and_then_what_is_solid_top_a_stack():
    stacks = "-- INIT ENT POS --\n@-[1, 1]\n*-[1, 1]\n*-[2, 1]\nX-[2, 1]"
    assert shown(fortress.parse(ONE_CRATE + stacks)) == {(1, 1): "@", (2, 1): "*"}


def test_a_sprite_takes_the_place_of_the_glyph():
    sprite = "-- FORTRESS SPRITES --\n*: red blue\n.111...2\n" + "........\n" * 7
    crate = fortress.parse(ONE_CRATE + sprite).entities[1]
    picture = ElementTree.fromstring(draw_entity(crate, "white"))
    assert picture.find("{*}text") is None
    assert [(path.get("fill"), path.get("d")) for path in picture.iterfind("{*}path")] == [
        (PALETTE["red"], "M1 0h3v1h-3z"),
        (PALETTE["blue"], "M7 0h1v1h-1z"),
    ]


def scattering(*lines, settings=""):
    cast = "-- FORTRESS NUMBERS --\nn: 7\na\n-- NODES --\n0: idle\nb\n-- NODES --\n0: idle"
    return fortress.parse(
        world_of(cast, "-- FORTRESS SCATTER --", *lines, settings=settings, side=7)
    )


@pytest.mark.parametrize(
    "lines",
    [
        ("a: n * 3 / 2 - level", "b: rest"),
        ("a: -n mod 4 + ticks + n / 0", "b: count a * 2"),
        ("a: random 5 to 5", "b: -3"),
        ("a: 20", "b: 15"),
    ],
)
def test_a_picture_scatters_as_many_as_a_run_does(lines):
    world = scattering(*lines)
    run = fortress.Simulation(world).frame.instances
    assert Counter(one.glyph for one in likely_start(world)) == Counter(one.glyph for one in run)
    assert len(shown(world)) == len({(one.x, one.y) for one in run})


def test_a_picture_can_work_out_every_value_that_may_be_scattered():
    kinds = [kind for kind, word in VALUES.items() if word.scope != "instance"]
    counts = [fortress.Expression(kind, number="n", target="a", left=1, right=2) for kind in kinds]
    world = replace(scattering("a: 1"), scatter=[fortress.Scatter("a", count) for count in counts])
    assert len(likely_start(world)) > 7


def test_a_map_that_wraps_has_no_border():
    world = scattering("a: rest", settings="wrap: yes")
    assert ElementTree.fromstring(draw_start(world)).get("viewBox") == "0 0 40 40"
    assert MapRenderer(world, 8).draw([]).getcolors() == [(1600, ImageColor.getrgb(BOARD.floor))]
    assert draw_text(world, likely_start(world)) == "\n".join(["aaaaa"] * 5)


def test_a_picture_of_a_view_shows_the_screen_that_has_the_player():
    world = fortress.parse(CORRIDOR)
    part = ElementTree.fromstring(draw_start(world, view=True))
    assert (part.get("viewBox"), part.find("{*}svg").get("viewBox")) == ("0 0 32 24", "32 0 32 24")
    assert ElementTree.fromstring(draw_start(world)).get("viewBox") == "0 0 96 24"
    # Four cells of 168 pixels, centred, with the player in the third.
    preview = Image.open(io.BytesIO(draw_preview(world)))
    assert preview.getpixel((264 + 2 * 168 + 2, 315)) == ImageColor.getrgb(BOARD.controlled)
