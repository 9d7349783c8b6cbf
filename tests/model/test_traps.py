"""Each trap is warned of, really is a trap, and goes with the fix that the warning gives."""

import pytest

import fortress
from fortress.text import read


def world(a, b="0: idle", settings="", rows=("#a...b#",)):
    numbers = ["-- FORTRESS NUMBERS --", "score: 0"] if "score" in a else []
    wall = "#" * len(rows[0])
    return "\n".join(
        [
            *("-- FORTRESS --", "rules: online", settings, *numbers),
            *("a", "-- NODES --", a, "b", "-- NODES --", b, "-- INIT FORT --", wall, *rows, wall),
        ]
    )


def codes(text):
    return [found.code for found in read(text).diagnostics]


def last(text, ticks, inputs=None):
    *_, frame = fortress.run(fortress.parse(text), 1, ticks, inputs=inputs)
    return frame


def places(text, ticks):
    return [(one.glyph, one.x) for one in last(text, ticks).instances]


WIDE = ["#a" + "." * 59 + "b#"]
SPREAD = "0: idle\n-- WHENEVER --\nnextTo b then transform b"
LOOP = "0: move\n1: idle\n2: die\n-- EDGES --\n0-2: step 10\n0-1: none\n1-0: none"
CATCHER = "0: move left\n-- WHENEVER --\ntouch a then lose"
MORTAL = "0: idle\n-- WHENEVER --\nafter 2 then die"
TRAPS = {
    "late-take": (
        world("0: chase b\n1: take b\n-- EDGES --\n0-1: touch b"),
        world("0: chase b\n-- EDGES --\n0-0: touch b then take b here"),
        lambda text: len(last(text, 4).instances) == 2,
    ),
    "late-death": (
        world("0: play_move", "0: idle\n1: die\n-- EDGES --\n0-1: touch a", "win: no b", ["#ab#"]),
        world("0: play_move", "0: idle\n-- EDGES --\n0-0: touch a then die", "win: no b", ["#ab#"]),
        lambda text: last(text, 1, "R").status == "running",
    ),
    "goal-never-met": (
        world("0: chase b", settings="lose: no b"),
        world("0: chase b\n-- WHENEVER --\ntouch b then take b here", settings="lose: no b"),
        lambda text: last(text, 50).status == "running",
    ),
    "pass-through": (
        world("0: play_move", CATCHER, rows=["#.ab.#"]),
        world("0: play_move\n-- WHENEVER --\ntouch b then lose", CATCHER, rows=["#.ab.#"]),
        lambda text: last(text, 1, "R").status == "running",
    ),
    "lost-with-no-one": (
        world(MORTAL, settings="lose: all a on b"),
        world(f"{MORTAL}\ntouch b then lose"),
        lambda text: last(text, 3).status == "lost",
    ),
    "uneven-spread": (
        world(SPREAD, rows=["#aaabaaa#"]),
        world(SPREAD.replace("transform", "become"), rows=["#aaabaaa#"]),
        lambda text: sorted(x for glyph, x in places(text, 1) if glyph == "b") != [3, 4, 5],
    ),
    "missed-step": (
        world(LOOP),
        world(
            "0: move\n1: idle\n-- EDGES --\n0-1: none\n1-0: none\n-- WHENEVER --\nstep 10 then die"
        ),
        lambda text: len(last(text, 50).instances) == 2,
    ),
    "short-reach": (
        world("0: idle\n-- WHENEVER --\nwithin b 50 then win", rows=WIDE),
        world("0: idle\n-- WHENEVER --\ncount b > 0 then win", rows=WIDE),
        lambda text: last(text, 1).status == "running",
    ),
    "stuck-chaser": (
        world("0: chase b", rows=["#a.#.b#", "#.....#"]),
        world("0: seek b", rows=["#a.#.b#", "#.....#"]),
        lambda text: places(text, 20)[0] != ("a", 5),
    ),
    "times-out": (
        world("0: play_move", settings="realtime: 8"),
        world("0: play_move", settings="realtime: 8\ninactive_limit: 1000000"),
        lambda text: last(text, 200, "." * 200).status == "inactivity",
    ),
    "random-binds-tightly": (
        world("0: set score to random 0 to 2 * 50"),
        world("0: set score to random 0 to (2 * 50)"),
        lambda text: all(last(text, n).numbers["score"] % 50 == 0 for n in range(1, 9)),
    ),
    "swinging": (
        world("0: move behind", rows=["#...ab#"]),
        world("0: move behind, turn around", rows=["#...ab#"]),
        lambda text: places(text, 2)[0] == ("a", 4),
    ),
    "senseless-number": (
        world("0: idle\n-- WHENEVER --\nstep 0 then win"),
        world("0: idle\n-- WHENEVER --\nstep 1 then win"),
        lambda text: last(text, 5).status == "running",
    ),
}


@pytest.mark.parametrize("code", TRAPS)
def test_a_trap_is_warned_of_until_it_is_fixed(code):
    trapped, fixed, goes_wrong = TRAPS[code]
    assert (codes(trapped), goes_wrong(trapped)) == ([code], True)
    assert (codes(fixed), goes_wrong(fixed)) == ([], False)


def test_version_1_is_warned_too_unless_its_rules_are_classic():
    text = TRAPS["late-take"][0]
    assert (fortress.parse(text).version, codes(text)) == (1, ["late-take"])
    assert codes(text.replace("online", "classic")) == []


@pytest.mark.parametrize(("solid", "can_lose"), [("a", True), ("a b", False)])
def test_a_solid_chaser_never_stands_on_a_solid_quarry(solid, can_lose):
    text = world("0: chase b", settings=f"solid: {solid}\nlose: all b on a")
    assert (last(text, 50).status == "lost") == can_lose
    assert codes(text) == ([] if can_lose else ["goal-never-met"])


def test_those_who_are_alert_spread_evenly_by_a_node():
    machine = "0: idle\n1: transform b\n-- EDGES --\n0-1: nextTo b"
    text = world(machine, settings="alert: a", rows=["#aaaabaaaa#"])
    assert sorted(x for glyph, x in places(text, 3) if glyph == "b") == [3, 4, 5, 6, 7]
    assert codes(text) == []
