"""What someone who is new to the format writes, and what they are told."""

import pytest

from fortress.model.checks.guesses import SYNONYMS, closest
from fortress.model.lines import SETTINGS
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.text import read

TITLE = "-- FORTRESS LEVEL --\n"
SECOND = "######\n#@.$x#\n#....#\n######\n"
ROOMS = f"""\
-- FORTRESS --
solid: $
win: all $ on x

@ - Keeper
-- NODES --
0: play_push $
-- WHENEVER --
touch x then sound coin

$ - Box
-- NODES --
0: idle

x - Goal
-- NODES --
0: idle

{TITLE}name: Easy
#######
#@.$.x#
#######

{TITLE}name: Corner
{SECOND}
{TITLE}#####
#@$x#
#####
"""
BY_TOUCH = ROOMS.replace("win: all $ on x\n", "").replace("sound coin", "win")


def said(text):
    lines = text.splitlines()
    return [(one.code, lines[one.line - 1], one.message) for one in read(text).diagnostics]


@pytest.mark.parametrize("text", [ROOMS, BY_TOUCH])
def test_the_sound_file_gets_nothing(text):
    assert said(text) == []


@pytest.mark.parametrize(
    ("old", "new", "mentions"),
    [
        ("-- FORTRESS LEVEL --", "-- LEVEL 1 --", 'mean "-- FORTRESS LEVEL --"?'),
        ("-- FORTRESS LEVEL --", "-- FORTRESS LEVEL 1 --", 'mean "-- FORTRESS LEVEL --"?'),
        (f"{TITLE}name: Easy", "-- MAP --", 'mean "-- INIT FORT --"?'),
        ("-- WHENEVER --", "-- RULES --", 'mean "-- WHENEVER --"?'),
        ("-- WHENEVER --", "-- FORTRESS MUSIC --", "use one of"),
        ("sound coin", "remove", 'mean "die" or "take"?'),
        ("sound coin", "bake x", "use one of"),
        ("solid: $", "speed: 5", 'mean "realtime"?'),
        ("solid: $", "realtime: yes", "ticks a second"),
        ("solid: $", "solid: Box", 'write "$" for "Box"'),
        ("name: Corner", "win: ticks < 9", "holds for every level"),
        ("name: Corner", "par: 9", 'a "name:" and a "notes:" line'),
        ("name: Corner", "Push it right", 'a comment starts with "//"'),
        ("touch x", "touch #", '"finds # ahead"'),
        ("touch x", "finds wall ahead", '"finds # ahead"'),
        ("touch x", "finds empty ahead", '"finds . ahead"'),
        ("touch x", "touch goal", 'write "x" for "Goal"'),
        ("touch x", "touch x now", "one argument too many"),
        ("touch x", "neighbours x < 2", "count GLYPH around"),
        ("touch x", "smells x", "or compare two values"),
        ("all $ on", "all Boxes on", 'write "$" for "Box"'),
        ("solid: $", "lose: @ on x", '"all @ on x"'),
        ("solid: $", "lose: touch x", '"touch x then lose"'),
        ("solid: $", "lose: touch x", "or compare two values"),
    ],
)
def test_a_slip_gets_one_error_on_its_line_with_the_fix(old, new, mentions):
    ((_, line, message),) = said(ROOMS.replace(old, new, 1))
    assert new in line
    assert mentions in message


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("mvoe", "move"), ("dei", "die"), ("dye", "die"), ("hase", "chase"), ("get", None)],
)
def test_only_a_near_spelling_is_guessed(typed, meant):
    assert closest(typed, ACTIONS) == meant


def test_synonyms_lead_from_unknown_words_to_known_ones():
    for what, known in {"action": ACTIONS, "condition": CONDITIONS, "key": SETTINGS}.items():
        assert {right for right in SYNONYMS[what] if " " not in right} <= set(known)
        assert set(" ".join(SYNONYMS[what].values()).split()).isdisjoint(known)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (ROOMS.replace(f"{TITLE}name: Corner\n", ""), "######"),
        (ROOMS.replace(f"{TITLE}name: Corner", "name: Corner"), "name: Corner"),
        (
            ROOMS.replace(f"{TITLE}name: Easy", "-- INIT FORT --").replace(TITLE, "", 1),
            "name: Corner",
        ),
        (ROOMS.replace(f"{TITLE}#####\n", "#####\n"), "#####"),
    ],
)
def test_a_missing_title_is_one_error_where_the_next_level_starts(text, line):
    assert [found[:2] for found in said(text)] == [("missing-title", line)]


def test_two_maps_of_one_width_are_a_warning_only_if_a_gap_parts_them():
    assert [code for code, *_ in said(ROOMS.replace(SECOND, f"{SECOND}\n{SECOND}"))] == [
        "joined-maps"
    ]
    assert said(ROOMS.replace(SECOND, SECOND * 2)) == []
    assert said(ROOMS.replace(SECOND, SECOND * 2).replace("\n", "\n\n")) == []


@pytest.mark.parametrize(
    ("text", "row", "message"),
    [
        (ROOMS, "#..$x#", 'has no player: put "@" on it'),
        (ROOMS, "#@.$.#", 'cannot be won: it has no Goal, so put "x" on it'),
        (ROOMS, "#@$$x#", "cannot be won: it has 2 of Box and only 1 of Goal"),
        (BY_TOUCH, "#@.$.#", 'cannot be won: it has no Goal, so put "x" on it'),
    ],
)
def test_a_later_level_that_lacks_something_is_named(text, row, message):
    ((_, line, found),) = said(text.replace("#@.$x#", row))
    assert (line, found) == (TITLE.strip(), f'level 2, "Corner", {message}')


@pytest.mark.parametrize("action", ["add x ahead", "take $", "win"])
def test_a_level_that_its_rules_may_mend_gets_no_warning(action):
    text = ROOMS.replace("#@.$x#", "#@.$.#")
    assert said(text.replace("touch x then sound coin", f"key action then {action}")) == []


@pytest.mark.parametrize(
    ("row", "mentions"), [("#@$.#", "and 496 more like it"), ("#@.x#", "7, 8 and 492 more")]
)
def test_hundreds_of_broken_levels_make_one_message(row, mentions):
    ((*_, message),) = said(ROOMS + f"{TITLE}#####\n{row}\n#####\n" * 497)
    assert mentions in message
