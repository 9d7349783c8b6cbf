"""What a sweep's table must be, by counting the frames of `run`."""

import io
import math
from itertools import product
from statistics import fmean

import pandas as pd

import fortress

PEN = """\
-- FORTRESS --
name: Pen
wrap: yes
turns: shuffled
lose: count s > 40

-- FORTRESS NUMBERS --
gain: 4 from 0 to 20 slider
flock: 6 from 1 to 30
meals: 0 shown

s - Sheep
-- NODES --
0: move, change energy by -1
-- WHENEVER --
touch = then take = here, change energy by gain, change meals by 1
energy < 0 then die
energy > 8 then set energy to energy / 2, clone here
-- NUMBERS --
energy: random 2 to 8

= - Hay
-- NODES --
0: idle
-- WHENEVER --
count = < 20 and chance 30 then clone anywhere

-- FORTRESS SCATTER --
=: 15
s: flock

-- INIT FORT --
#########
#.......#
#.......#
#.......#
#.......#
#########
"""
MEASURES = ["count s", "count =", "meals", "mean energy of s", "max x of s", "-meals"]
_SUMMARIES = {"mean": fmean, "min": min, "max": max, "total": sum}


def measured(frame, text):
    match text.split():
        case ["count", glyph]:
            return sum(one.glyph == glyph for one in frame.instances)
        case [summary, name, "of", glyph]:
            own = [
                {"x": one.x, "y": one.y, **one.numbers}
                for one in frame.instances
                if one.glyph == glyph
            ]
            values = [numbers[name] for numbers in own]
            return _SUMMARIES[summary](values) if values or summary == "total" else math.nan
    return -frame.numbers[text[1:]] if text.startswith("-") else frame.numbers[text]


def counted_table(world, vary, seeds, ticks, measures, every=1, level=1):
    rows = []
    for *values, seed in product(*vary.values(), seeds):
        numbers = dict(zip(vary, values, strict=True))
        *frames, last = fortress.run(world, seed, ticks, level=level, numbers=numbers)
        for frame in [*(frames[::every] if every else ()), last]:
            facts = {"seed": seed, "tick": frame.tick, "status": frame.status}
            rows.append(numbers | facts | {text: measured(frame, text) for text in measures})
    return pd.DataFrame(rows)


def read_csv(content):
    """Less the apostrophe that keeps a name from being a formula."""
    table = pd.read_csv(io.BytesIO(content))
    return table.rename(columns=lambda name: name.removeprefix("'"))


def assert_same(table, expected):
    pd.testing.assert_frame_equal(table, expected, check_dtype=False, check_exact=True)
