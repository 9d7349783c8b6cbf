"""Links and time travel give Python's frames, and the X-ray's words say what the stepper found."""

import operator
import random
import re
from dataclasses import asdict

import pytest

import fortress
from fortress.model.vocabulary import CONDITIONS
from tests.support.random_rules import random_fortress_2

TICKS = 8
NEEDS = {
    "less than": operator.lt,
    "at most": operator.le,
    "exactly": operator.eq,
    "anything but": operator.ne,
    "at least": operator.ge,
    "more than": operator.gt,
}
N = r"(-?\d+)"
WORKINGS = r"(?: \(.*\))?"
# What a reader would conclude from each kind of reason, with no sight of the rule.
READINGS = {
    rf"rolled {N} of \d+, needs {N} or less": operator.le,
    rf"rolled {N} of \d+, needs more than {N}": operator.gt,
    rf"{N} ticks? at this node, needs {N}": operator.ge,
    rf"{N} ticks? at this node, needs less than {N}": operator.lt,
    rf"its age is {N}, needs a multiple of {N}": lambda age, n: age % n == 0,
    rf"its age is {N}, needs no multiple of {N}": lambda age, n: age % n != 0,
    rf"nearest .* was {N} away, needs {N}": operator.le,
    rf"nearest .* was {N} away, needs more than {N}": operator.gt,
    rf"nearest .* was in its cell, needs {N}": lambda n: n >= 0,
    rf"nearest .* was in its cell, needs more than {N}": lambda n: n < 0,
    r"nearest .* was in its cell|always holds": lambda: True,
    r"nearest .* needs to be in its cell|never holds": lambda: False,
} | {
    rf".*? is {N}{WORKINGS}, needs {words} (?:.*, which is )?{N}{WORKINGS}": test
    for words, test in NEEDS.items()
}
ABSENT = r"no .* was on the map|there was no |it saw no |the way was blocked|a step of "


def is_true(part, reason, held):
    for pattern, reading in READINGS.items():
        if found := re.fullmatch(pattern, reason):
            return reading(*map(int, found.groups())) == held
    is_so = held != part.get("negated", False)
    place = part.get("place")
    if part["condition"] == "facing":
        is_fixed = place in ("up", "down", "left", "right")
        return not is_fixed or (reason == f"it faced {place}") == is_so
    if part["condition"] == "key":
        if place == "any":
            return (reason != "it had no key") == is_so
        is_named = reason.lower().removeprefix("the ").startswith(place)
        return place in ("ahead", "behind") or is_named == is_so
    return bool(re.match(ABSENT, reason)) != is_so


@pytest.mark.slow
def test_going_back_through_a_link_gives_true_frames_and_true_reasons(ask):
    covered = set()
    for number in range(250):
        rng = random.Random(number)
        world = random_fortress_2(number, sides=(5, 6, 8), most_instances=12)
        inputs = "".join(rng.choices("UDLR.XA", k=TICKS))
        starts = {"heat": rng.randint(-10, 30)}
        settings = [
            (tick, "heat", rng.randint(-10, 30)) for tick in sorted(rng.sample(range(6), 2))
        ]
        run = {"inputs": inputs, "level": rng.randint(1, world.level_count), "settings": settings}
        link = {**run, "seed": "1", "ticks": TICKS, "starts": list(starts.items())}
        moments = ask("travel", world, link)
        frames = fortress.run(world, "1", TICKS, numbers=starts, **run)
        assert [one["frame"] for one in moments] == list(map(asdict, frames)), number
        for said in (said for moment in moments for said in moment["parts"]):
            assert is_true(**said), (number, said)
            covered.add((said["part"]["condition"], said["held"]))
    assert covered == {(name, held) for name in CONDITIONS for held in (True, False)}
