import pytest
from hypothesis import given, settings

import fortress
from tests.support.requirements import CONFORMANCE, needs_published
from tests.support.strategies import fortresses
from tests.support.texts import ONE_CRATE

# Version 1 of the format, with every key and block. It must open for ever.
VERSION_1 = r"""-- FORTRESS --
version: 1
name: Everything
notes: Two\nlines and a \\n
seed: some text
rules: classic
inactive_limit: 500
solid: 🐺
alert: - 🐺
win: all - on 🐺 and ticks 9
lose: no -
font: vt323
parent: abc123

- - Dash
-- NODES --
0: chase 🐺
1: idle
-- EDGES --
1-0: none
0-1: within 🐺 3

🐺
-- NODES --
0: move
-- EDGES --

-- INIT ENT POS --
🐺-[2, 1]
--[2, 1]

-- INIT FORT --
####
#.🐺#
####

-- FORTRESS COLOURS --
-: red

-- FORTRESS SPRITES --
🐺: grey white
1......1
11111111
12111121
11111111
.111111.
..1221..
........
........

-- FORTRESS LAYOUT --
-: 0=0,-40 1=200,80
"""


@settings(max_examples=300)
@given(fortresses())
def test_what_is_written_reads_back_the_same(world):
    text = fortress.dumps(world)
    assert fortress.parse(text) == world
    assert fortress.dumps(fortress.parse(text)) == text


def test_version_1_means_what_it_did():
    world = fortress.parse(VERSION_1)
    dash, wolf = world.entities
    assert world.notes == "Two\nlines and a \\n"
    assert [(one.glyph, one.x, one.y) for one in world.instances] == [("🐺", 2, 1), ("-", 2, 1)]
    assert (dash.name, dash.colour, dash.solid, dash.alert) == ("Dash", "red", False, True)
    assert [(node.position.x, node.position.y) for node in dash.nodes] == [(0, -40), (200, 80)]
    assert (wolf.sprite.colours, wolf.sprite.rows[2]) == (("grey", "white"), "12111121")
    assert fortress.dumps(world) == VERSION_1


@pytest.mark.parametrize(
    ("positions", "listed"),
    [("@-[1, 1]\n*-[3, 1]", False), ("*-[3, 1]\n@-[1, 1]", True), ("@-[1, 1]\n*-[1, 1]", True)],
)
def test_positions_are_listed_only_when_the_map_cannot_tell(positions, listed):
    world = fortress.parse(f"{ONE_CRATE}-- INIT ENT POS --\n{positions}")
    assert ("-- INIT ENT POS --" in fortress.dumps(world)) == listed


def test_nodes_are_renumbered_from_0_in_listed_order():
    world = fortress.parse("a\n-- NODES --\n70: move\n3: idle\n-- EDGES --\n3-070: none")
    assert fortress.dumps(world).endswith("0: move\n1: idle\n-- EDGES --\n1-0: none\n")


@needs_published
def test_every_published_file_loads_and_survives_writing():
    files = sorted((CONFORMANCE / "published").glob("*/*.txt"))
    assert len(files) == 12
    for file in files:
        world = fortress.load(file)
        assert bool(world.map) == (file.parent.name == "fortresses")
        assert fortress.parse(fortress.dumps(world)) == world
