from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import ImageColor

import fortress
from fortress import Placement
from fortress.model.vocabulary import PALETTE
from fortress.render.colours import LEGIBLE, contrast
from fortress.render.png import MapRenderer
from fortress.render.poses import frame_at, posed
from fortress.render.svg import draw_entity, draw_start
from tests.support.looks import LOOK
from tests.support.texts import ONE_CRATE

WORLD = fortress.parse(f"{ONE_CRATE}\n{LOOK}")
CRATE = WORLD.entity("*")
RED, FLOOR, WALL = "#e01030", "#f0e0c0", "#804020"


def colour_at(picture, cell, pixel):
    return picture.getpixel((cell[0] * 8 + pixel[0], cell[1] * 8 + pixel[1]))


@pytest.mark.parametrize(
    ("facing", "tick", "corner"),
    [
        ("right", 0, (0, 0)),
        ("down", 0, (7, 0)),
        ("left", 0, (7, 7)),
        ("up", 2, (0, 7)),
        ("right", 1, (7, 0)),
    ],
)
def test_a_png_turns_a_sprite_and_alternates_its_frames(facing, tick, corner):
    picture = MapRenderer(WORLD, 8).draw([Placement("*", 2, 1, facing=facing)], tick)
    assert colour_at(picture, (2, 1), corner) == ImageColor.getrgb(RED)


def test_a_png_has_the_ground_and_a_sprite_lets_it_show():
    renderer = MapRenderer(WORLD, 8)
    first, second = (renderer.draw([Placement("*", 2, 1)], tick) for tick in (0, 1))
    seen = [colour_at(first, (0, 0), (3, y)) for y in (0, 1)]
    seen += [colour_at(one, (x, 1), (1, 1)) for one in (first, second) for x in (1, 2)]
    expected = [PALETTE["tan"], WALL, PALETTE["green"], PALETTE["green"], FLOOR, FLOOR]
    assert seen == list(map(ImageColor.getrgb, expected))


def test_a_sprite_mirrors_only_when_it_faces_left():
    sprite = replace(CRATE.sprite, with_facing="mirrors")
    tops = [posed(sprite, facing)[0] for facing in ("right", "up", "down", "left")]
    assert tops == ["1......2"] * 3 + ["2......1"]


def test_a_quick_game_changes_frame_at_most_four_times_a_second():
    for realtime in range(1, 61):
        changes = sum(frame_at(t, realtime) != frame_at(t + 1, realtime) for t in range(realtime))
        assert 1 <= changes <= 4


def test_an_svg_has_the_palette_the_ground_and_each_facing():
    crates = [Placement("*", 1, 1), Placement("*", 2, 1, facing="left"), Placement("X", 3, 1)]
    picture = ElementTree.fromstring(draw_start(replace(WORLD, instances=crates)))
    paths = [(path.get("fill"), path.get("d")) for path in picture.iterfind(".//{*}path")]
    assert {(RED, "M0 0h1v1h-1z"), (RED, "M7 7h1v1h-1z")} <= set(paths)
    assert {"url(#wall)", "url(#floor)", WALL} <= {fill for fill, _ in paths}
    assert {one.get("id") for one in picture.iterfind("{*}pattern")} == {"wall", "floor"}
    assert contrast(picture.find(".//{*}text").get("fill"), FLOOR) >= LEGIBLE
    assert RED in draw_entity(CRATE, "white", WORLD.palette)
