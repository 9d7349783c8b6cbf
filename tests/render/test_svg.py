from xml.etree import ElementTree

import fortress
from fortress.model.vocabulary import PALETTE
from fortress.render.svg import draw_entity, draw_start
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
