import pytest

from fortress.text import read
from tests.support.texts import POND, filled_map, with_settings

ANT = "a - Ant\n-- NODES --\n0: idle\n-- EDGES --\n"


def entities(count):
    return "".join(f"{chr(0x4E00 + number)}\n-- NODES --\n0: idle\n" for number in range(count))


def stacked(count):
    return f"{ANT}-- INIT ENT POS --\n" + "a-[1, 1]\n" * count


LIMITS = {
    "text": (2**20, lambda size: POND + "/" * (size - len(POND))),
    "width": (64, lambda width: ANT + filled_map("a", width, 3)),
    "height": (64, lambda height: ANT + filled_map("a", 3, height)),
    "instances": (168, stacked),
    "entities": (64, entities),
    "edges": (20_000, lambda count: ANT + "".join(f"0-0: step {n + 1}\n" for n in range(count))),
    "step": (10**6, lambda n: f"{ANT}0-0: step {n}"),
    "within": (10**6, lambda n: f"{ANT}0-0: within a {n}"),
    "chance": (100, lambda n: f"{ANT}0-0: chance {n}"),
    "ticks": (10**6, lambda n: with_settings(POND, f"win: ticks {n}")),
    "inactive_limit": (10**6, lambda n: with_settings(POND, f"inactive_limit: {n}")),
    "goal": (200, lambda count: with_settings(POND, "win: " + " and ".join(["no f"] * count))),
    "name": (80, lambda length: with_settings(POND, "name: " + "🐺" * length)),
    "entity's name": (80, lambda length: POND.replace("Heron", "e\u0301" * length)),
    "notes": (2000, lambda length: with_settings(POND, "notes: " + "\\\\" * length)),
    "seed": (100, lambda length: with_settings(POND, "seed: " + "7" * length)),
}


@pytest.mark.parametrize(("limit", "build"), LIMITS.values(), ids=LIMITS)
def test_a_limit_may_be_reached_but_not_passed(limit, build):
    assert read(build(limit)).fortress
    (error,) = (found for found in read(build(limit + 1)).diagnostics if found.severity == "error")
    assert f"{limit:,}" in error.message


@pytest.mark.parametrize("rows", ["", "##\n##\n##", "###\n###"])
def test_a_map_has_a_least_size(rows):
    errors = read(f"{ANT}-- INIT FORT --\n{rows}").diagnostics
    assert [(found.code, found.line) for found in errors] == [("limit", 5)]


@pytest.mark.parametrize(
    "flood",
    [
        ANT + "x\n" * 20_000,
        "a\n-- NODES --\n" + "".join(f"{n}: word{n}\n" for n in range(50_000)),
        "-- x --\n" * 100_000,
        with_settings(POND, "name: a" + "\u0301\u0316" * 250_000),
        ANT + "-- INIT FORT --\n" + "🇫" * 250_000,
    ],
    ids=["bad lines", "unknown words", "blocks", "combining marks", "flags"],
)
def test_a_flood_of_faults_gives_a_short_report(flood):
    reading = read(flood)
    assert reading.fortress is None
    assert sum(len(found.message) for found in reading.diagnostics) < 1000
