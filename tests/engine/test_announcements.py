"""What the browser tells a screen reader of each turn is held against Python's run."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

import fortress
from fortress.examples import load_examples
from tests.support.random_rules import random_fortress_2
from tests.support.strategies import random_fortress
from tests.support.texts import ONE_CRATE

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
DEEDS = {"pushed": {"pushed"}, "took": {"took"}, "made": {"added", "cloned"}}
TREASURY = """\
-- FORTRESS --
seed: 1
solid: D

-- FORTRESS NUMBERS --
gold: 0 shown
secret: 0

@ - Thief
-- NODES --
0: play_move
-- WHENEVER --
touch $ then take $ here, change gold by 5, change secret by 1
key action and finds D ahead then say "Locked", say "Still locked"

$ - Coin
-- NODES --
0: idle

D - Door
-- NODES --
0: idle

-- INIT FORT --
######
#@$D.#
######
"""


def announced(ask, world, keys):
    return ask("narrate", world, {"seed": "1", "inputs": keys, "ticks": 30})


def said(ask, text, keys):
    return [message for _, message in announced(ask, fortress.parse(text), keys)]


def test_moves_walls_and_pushes_are_told(ask):
    assert said(ask, ONE_CRATE, "U.RRRR") == [
        "Blocked by a wall.",
        "Waited.",
        "Moved to 2, 1.",
        "Moved to 3, 1. You pushed Crate.",
        "Moved to 4, 1. You pushed Crate.",
        "Moved to 5, 1. You pushed Crate, now with Target.",
    ]


def test_pickings_shown_numbers_and_what_the_speech_line_does_not_say_are_told(ask):
    assert said(ask, TREASURY, "RRXXU") == [
        "Moved to 2, 1. You took Coin. gold is 5.",
        "Blocked by Door.",
        "Thief said “Locked”",
        "Thief said “Locked” Thief said “Still locked”",
        "Blocked by a wall. Facing up.",
    ]


def games():
    worlds = [*load_examples().values(), *map(random_fortress, range(150))]
    worlds += [random_fortress_2(seed, sides=(5, 6, 8), most_instances=6) for seed in range(250)]
    for world in worlds:
        if world.playable and not world.realtime:
            cast = (replace(one, name=f"Kind{n}") for n, one in enumerate(world.entities))
            yield replace(world, entities=tuple(cast))


def check_turn(world, key, frames, message, checked):
    """`frames` run from the one before the key to the one at which the game waits again."""
    labels = world.labels()
    playable = {one.glyph for one in world.entities if one.playable}
    names = {}
    for one in (one for frame in frames for one in frame.instances):
        names.setdefault(one.id, set()).add(labels[one.glyph])
    events = [event for frame in frames[1:] for event in frame.events]
    players = [one for one in frames[0].instances if one.glyph in playable]
    words = re.sub("“.*”", "", message, flags=re.DOTALL)
    for name, value in re.findall(r"(?:^|\. )(\w+) is (-?\d+)(?=\.)", words):
        assert frames[0].numbers[name] != frames[-1].numbers[name] == int(value)
        checked["number"] += 1
    for verb, name in re.findall(r"You (pushed|took|made) (Kind\d+)", words):
        targets = [one.target for one in events if one.kind in DEEDS[verb]]
        # One that is gone within its first tick is in no frame.
        assert any(name in names.get(target, {name}) for target in targets)
        checked[verb] += 1
    if len(players) != 1 or len(frames) != 2:
        return
    [was] = players
    now = next((one for one in frames[1].instances if one.id == was.id), None)
    if now is None:
        return
    moved = (now.x, now.y) != (was.x, was.y)
    assert words.startswith(f"Moved to {now.x}, {now.y}") if moved else "Moved to" not in words
    checked["moved"] += moved
    blocked = re.match(r"Blocked by (a wall|Kind\d+)", words)
    if blocked and not world.wrap and not any(one.kind == "blocked" for one in events):
        x, y = was.x + STEPS[key][0], was.y + STEPS[key][1]
        there = [labels[one.glyph] for one in frames[0].instances if (one.x, one.y) == (x, y)]
        assert blocked[1] in (["a wall"] if world.level(1).map[y][x] == "#" else there)
        checked["wall" if blocked[1] == "a wall" else "blocked"] += 1


@pytest.mark.slow
def test_each_announcement_is_true_of_random_games(ask):
    checked = Counter()
    for number, world in enumerate(games()):
        keys = "".join(random.Random(number).choices("UDLRUDLR.X", k=25))
        turns = announced(ask, world, keys)
        if not turns:
            continue
        frames = list(fortress.run(world, "1", turns[-1][0], inputs=keys))
        start = 0
        for key, (tick, message) in zip(keys, turns, strict=False):
            check_turn(world, key, frames[start : tick + 1], message, checked)
            start = tick
    assert set(+checked) == {"number", "pushed", "took", "made", "moved", "wall", "blocked"}
