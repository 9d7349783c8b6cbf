"""Fortresses that several tests use."""

import json

from fortress.examples import FOLDER
from fortress.web.studio import pages
from tests.support.requirements import DATA, ROOT

TYPED = json.loads((DATA / "typed.json").read_bytes())
POND = TYPED["clean"]
SEEDED_POND = f"-- FORTRESS --\nseed: 1\n\n{POND}"
STARTER = pages.STARTER
# The keys that win each example that is a game.
REPLAYS = json.loads((ROOT / "tests/examples/replays.json").read_bytes())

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
    return (FOLDER / f"{stem}.txt").read_text(encoding="utf-8")


def with_settings(text, *settings):
    return "\n".join(["-- FORTRESS --", *settings, "", text])


def filled_map(glyph, width, height):
    rows = ["#" * width, *["#" + glyph * (width - 2) + "#"] * (height - 2), "#" * width]
    return "\n".join(["-- INIT FORT --", *rows, ""])
