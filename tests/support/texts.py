"""Fortresses that several tests use."""

import json
import re

from pydantic import TypeAdapter

from fortress import Fortress
from fortress.examples import example_texts
from fortress.web.studio import pages
from tests.support.requirements import DATA, ROOT

FORM = TypeAdapter(Fortress)
TYPED = json.loads((DATA / "typed.json").read_bytes())
POND = TYPED["clean"]
SEEDED_POND = f"-- FORTRESS --\nseed: 1\n\n{POND}"
STARTER = pages.STARTER
# The keys that win each level of each example that is a game.
LEVEL_REPLAYS = json.loads((ROOT / "tests/examples/replays.json").read_bytes())
# The keys that win each game that has one level.
REPLAYS = {stem: levels[0] for stem, levels in LEVEL_REPLAYS.items() if len(levels) == 1}

# Won by RRRR.
ONE_CRATE = """\
-- FORTRESS --
name: One Crate
seed: 7
solid: *
win: all * on X

@ - Keeper
-- NODES --
0: play_push *
-- EDGES --

* - Crate
-- NODES --
0: idle
-- EDGES --

X - Target
-- NODES --
0: idle
-- EDGES --

-- INIT FORT --
########
#@.*..X#
#..#...#
########
"""

# With a comment in every kind of place, and laid out as we write it.
COMMENTED = """\
// A pond, by me
//   - second try
-- FORTRESS --
version: 1
// a working title
name: Pond
rules: online
win: no f // eat them all
// lose: no H

// The hunter
H - Heron
// what it does
-- NODES --
0: move // start
// the chase
1: chase f
2: take f
// 3: clone
-- EDGES -- // when it does it
//sees one
0-1: within f 4 // 3 was too few
1-2: touch f
2-0: none
// 1-0: chance 5

f - Frog
-- NODES --
0: move
-- EDGES --

-- INIT ENT POS --
// acts first
H-[3, 2]
f-[1, 1] // in the corner

// small on purpose
-- INIT FORT --
######
// the bank
#f...#
#..H.#
######

-- FORTRESS COLOURS --
H: white // like a real one

-- FORTRESS SPRITES --
// from the front
f: green white
........
.2....2. // eyes
.111111.
11111111
11111111
.1....1.
11....11
........

-- FORTRESS LAYOUT --
// a triangle
H: 0=0,0 1=220,0 2=110,140

// To do: reeds
"""

MARKUP = "</script><b>"

# With markup wherever a maker can write.
HOSTILE = f"""\
-- FORTRESS --
name: {MARKUP}
notes: "{MARKUP}
seed: {MARKUP}
win: ticks 50 and any <

< - {MARKUP}
-- NODES --
0: move
1: chase <
-- EDGES --
0-1: touch <

-- INIT FORT --
#####
#<..#
#####
"""


def example(stem):
    return example_texts()[stem]


def version_1(stem):
    """A bundled fortress as it was before it used version 2."""
    return (DATA / "version-1" / f"{stem}.txt").read_text(encoding="utf-8")


def with_settings(text, *settings):
    return "\n".join(["-- FORTRESS --", *settings, "", text])


def edited(text=ONE_CRATE, **settings):
    """With other values for settings that it has."""
    for key, value in settings.items():
        text, found = re.subn(rf"(?m)^{key}:.*$", f"{key}: {value}", text, count=1)
        assert found
    return text


def filled_map(glyph, width, height):
    rows = ["#" * width, *["#" + glyph * (width - 2) + "#"] * (height - 2), "#" * width]
    return "\n".join(["-- INIT FORT --", *rows, ""])


def crate_levels(*rows):
    """One Crate, with a level for each corridor."""
    rules = ONE_CRATE.partition("-- INIT FORT --")[0]
    maps = (f"{'#' * len(row)}##\n#{row}#\n{'#' * len(row)}##\n" for row in rows)
    return f"{rules}-- INIT FORT --\n" + "\n-- FORTRESS LEVEL --\n".join(maps)
