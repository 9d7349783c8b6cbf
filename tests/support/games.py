"""Fortresses with numbers, levels and speech, and the slowest that the limits allow."""

from tests.support.texts import filled_map

TOLL_ROAD = """\
-- FORTRESS --
name: Toll Road
seed: 7
win: no G

-- FORTRESS NUMBERS --
toll: 1 from 0 to 9 shown
unused: 0

@ - Hero
-- NODES --
0: play_move
-- WHENEVER --
key action and facing right then change paid by 1, say "<b>[red]Paid {paid} of {toll}"
touch G and paid >= toll then take G here
-- NUMBERS --
paid: 0

G - Gate
-- NODES --
0: idle

-- FORTRESS LEVEL --
name: Near
####
#@G#
####

-- FORTRESS LEVEL --
name: <i>Far
notes: Pay <u>first.
######
#@..G#
######
"""

# Its second level is three screens long. While `lit` is 1, the walker leaves red embers.
CORRIDOR = """\
-- FORTRESS --
view: 4x3

-- FORTRESS NUMBERS --
lit: 0 from 0 to 1 slider

@ - Walker
-- NODES --
0: play_move
-- WHENEVER --
lit = 1 then add e here

e - Ember
-- NODES --
0: idle

-- FORTRESS SPRITES --
e: red
11111111
11111111
11111111
11111111
11111111
11111111
11111111
11111111

-- FORTRESS LEVEL --
############
#.....@....#
############

-- FORTRESS LEVEL --
############
#@.........#
############
"""


def world_of(*blocks, settings="", side=64, placed=""):
    heading = f"-- FORTRESS --\nseed: 1\nwin: ticks 999\n{settings}\n"
    return (
        heading
        + "\n".join(blocks)
        + "\n"
        + filled_map(".", side, side).replace("." * len(placed), placed, 1)
    )


def _rules(actions):
    return "-- WHENEVER --\n" + f"none then {', '.join(actions)}\n" * 64


_PLAYER = "@\n-- NODES --\n0: play_move\n"
# Each of 1,000 solid seekers changes the board 1,024 times a tick, so no two share a count.
SLOW_TICK = world_of(
    _PLAYER,
    "a\n-- NODES --\n0: idle\n" + _rules(["seek @", "move anywhere"] * 8),
    "-- FORTRESS SCATTER --\na: 1000",
    placed="@a",
    settings="solid: a",
)
_SUM = " + ".join(["count a within 60"] * 32)
SLOW_START = world_of(
    _PLAYER,
    "a\n-- NODES --\n0: idle\n-- NUMBERS --\n" + "".join(f"n{n}: {_SUM}\n" for n in range(8)),
    "-- FORTRESS SCATTER --\na: 7000",
    placed="@a",
)
# Quick to run, and slow to put into words.
TALKATIVE = world_of(
    "-- FORTRESS NUMBERS --\nn: 999999999\n",
    _PLAYER,
    "a\n-- NODES --\n0: idle\n" + _rules(['say "' + "{n}" * 166 + '"'] * 16),
    "-- FORTRESS SCATTER --\n@: 1\na: 60",
)
