from dataclasses import replace

import pytest

import fortress
from fortress import Colour
from fortress.model.edits.borrowing import borrow, with_companions
from fortress.model.edits.importing import import_entities
from fortress.model.prose.differences import describe_changes
from fortress.text import read
from tests.support.looks import LOOK, with_look
from tests.support.random_rules import random_fortress_2
from tests.support.texts import ONE_CRATE

PLAIN = fortress.parse(ONE_CRATE)
DRESSED = fortress.parse(f"{ONE_CRATE}\n{LOOK}")
ROWS = "11111111\n" * 8


def test_a_look_is_read_and_is_written_with_its_comments():
    crate = DRESSED.entity("*").sprite
    assert (crate.rows[0], crate.second_rows[0]) == ("1......2", "2......1")
    assert (crate.colours, crate.with_facing) == (("red", "blue"), "turns")
    assert list(map(str, DRESSED.palette)) == ["floor: #f0e0c0", "wall: #804020", "red: #e01030"]
    assert (DRESSED.wall_sprite.colours, DRESSED.floor_sprite.colours) == (("tan",), ("green",))
    assert fortress.dumps(DRESSED).endswith(LOOK)
    assert fortress.from_json(fortress.to_json(DRESSED)) == DRESSED


def test_a_look_reads_back_the_same_beside_any_rules():
    for seed in range(60):
        world = with_look(random_fortress_2(seed, sides=(5, 6)), seed)
        assert fortress.parse(fortress.dumps(world)) == world
        assert fortress.from_json(fortress.to_json(world)) == world


@pytest.mark.parametrize(
    "block",
    [
        "-- FORTRESS PALETTE --\nred: #000000",
        "// None yet.\n-- FORTRESS PALETTE --",
        f"-- FORTRESS SPRITES --\n#: red\n{ROWS}",
        f"-- FORTRESS SPRITES --\n.: red\n{ROWS}",
        f"-- FORTRESS SPRITES --\n*: red mirrors\n{ROWS}",
        "-- FORTRESS SPRITES --\n*: red\n" + "11111111 ........\n" * 8,
    ],
)
def test_each_part_needs_version_2_and_suits_classic_rules(block):
    world = replace(fortress.parse(f"{ONE_CRATE}\n{block}"), rules="classic")
    assert (world.version, world.rules_version) == (2, 1)
    assert fortress.parse(fortress.dumps(world)) == world
    assert "needs-online" in [
        one.code for one in read(fortress.dumps(replace(world, wrap=True))).findings
    ]


def test_a_sprite_that_stays_is_of_version_1_and_its_json_has_no_new_field():
    world = fortress.parse(f"{ONE_CRATE}-- FORTRESS SPRITES --\n*: red stays\n{ROWS}")
    form = fortress.to_json(world)
    assert (world.version, list(form["entities"][1]["sprite"])) == (1, ["colours", "rows"])
    assert not {"palette", "wall_sprite", "floor_sprite"} & form.keys()


@pytest.mark.parametrize("line", ["GRAY: #A0b", "grey : AA00BB", "grey\uff1a\uff03aa00bb"])
def test_a_colour_may_be_written_as_other_tools_do(line):
    world = fortress.parse(f"{ONE_CRATE}-- FORTRESS PALETTE --\n{line}")
    assert world.palette == (Colour("grey", "#aa00bb"),)


@pytest.mark.parametrize(
    ("title", "lines", "code", "line", "column", "mentions"),
    [
        ("PALETTE", "flor: #000000", "unknown-colour", 1, 1, '"floor"?'),
        ("PALETTE", "red: #12345", "bad-colour", 1, 6, "six digits"),
        ("PALETTE", 'red: #000000"/><script>', "bad-colour", 1, 6, "six digits"),
        ("PALETTE", "red: #000\nred: #111", "repeated-key", 2, 1, "keep one"),
        ("PALETTE", "#123456", "bad-line", 1, 1, "green: #"),
        ("PALETTE", "red: #000\n" * 19, "limit", 19, 1, "18"),
        ("SPRITES", f"#: red turns\n{ROWS}", "bad-sprite", 1, 8, "face no way"),
        ("SPRITES", f"*: floor\n{ROWS}", "unknown-colour", 1, 4, "floor"),
        ("SPRITES", f"*: turns\n{ROWS}", "bad-sprite", 1, 1, "1 to 4 colours"),
        ("SPRITES", f"*: red\n{ROWS}{ROWS}", "bad-sprite", 1, 1, "beside the first"),
        (
            "SPRITES",
            ".: red\n" + "11111111 11111111\n" * 7 + "11111111 2",
            "bad-sprite",
            9,
            10,
            "second",
        ),
    ],
)
def test_an_error_has_a_place_and_names_the_fix(title, lines, code, line, column, mentions):
    start = f"{ONE_CRATE}-- FORTRESS {title} --\n"
    [error] = [one for one in read(start + lines).diagnostics if one.severity == "error"]
    assert (error.code, error.line - start.count("\n"), error.column) == (code, line, column)
    assert mentions in error.message


def test_an_entity_keeps_its_frames_and_turning_in_another_fortress_and_takes_its_palette():
    into = replace(PLAIN, palette=[Colour("red", "#000001")], rules="classic")
    borrowed = borrow(into, with_companions(DRESSED, "*"), {})
    for result in (borrowed, import_entities(into, DRESSED, {})):
        world = fortress.parse(fortress.dumps(result.fortress))
        assert world.entity(result.glyphs["*"]).sprite == DRESSED.entity("*").sprite
        assert (world.palette, world.wall_sprite) == (into.palette, None)


def with_crate(world, **changes):
    hero, crate, *others = world.entities
    crate = replace(crate, sprite=replace(crate.sprite, **changes))
    return replace(world, entities=[hero, crate, *others])


def test_a_remix_tells_what_changed_in_the_look():
    name = DRESSED.entity("*").label
    assert describe_changes(PLAIN, DRESSED) == [
        f"{name} has a new look.",
        "The palette changed: red, wall, floor.",
        "The walls have a new sprite.",
        "The floor has a new sprite.",
    ]
    still = replace(with_crate(DRESSED, second_rows=(), with_facing="stays"), floor_sprite=None)
    assert describe_changes(DRESSED, still) == [
        f"{name} no longer has a second frame.",
        f"The sprite of {name} no longer turns with its facing.",
        "The floor has no sprite any more.",
    ]
    assert describe_changes(still, with_crate(DRESSED, with_facing="mirrors"))[:2] == [
        f"{name} has a second frame.",
        f"The sprite of {name} now mirrors with its facing.",
    ]


def test_naming_the_colours_that_it_had_is_no_change():
    colours = PLAIN.colours()
    cast = [replace(one, colour=colours[one.glyph]) for one in PLAIN.entities]
    named = replace(PLAIN, entities=cast, palette=[Colour("red", "#FF6159")])
    assert describe_changes(PLAIN, named) == []
