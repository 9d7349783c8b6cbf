"""Lists, conditions, values, numbers and levels, as they are written and as people type them."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.characters import glyph_fault
from fortress.model.comments import without_comments
from fortress.text import read
from tests.support.random_rules import random_fortress_2

LINE = 11


def with_rule(rule):
    return (
        "-- FORTRESS NUMBERS --\nScore: 0\n\na\n-- NODES --\n0: idle\n-- NUMBERS --\nenergy: 1\n\n"
        f"-- WHENEVER --\n{rule}\n\n,\n-- NODES --\n0: idle\n\n-\n-- NODES --\n0: idle\n\n"
        "-- INIT FORT --\n#####\n#a,-#\n#####\n"
    )


def errors(text):
    return [found for found in read(text).diagnostics if found.severity == "error"]


glyphs = st.lists(
    st.sampled_from('-:/017[]=,\\"(){}xyé猫🐺%&|;“')
    | st.characters().filter(lambda c: not glyph_fault(c)),
    min_size=1,
    max_size=4,
    unique=True,
)


@given(st.integers(0, 10**6), glyphs)
def test_a_fortress_comes_back_from_its_text_and_from_its_json(seed, glyphs):
    world = random_fortress_2(seed, glyphs, sides=(5, 8))
    text = fortress.dumps(world)
    assert fortress.parse(text) == world
    assert fortress.dumps(fortress.parse(text)) == text
    assert fortress.from_json(fortress.to_json(world)) == world


@pytest.mark.parametrize("seed", range(25))
def test_a_comment_above_every_line_stays_there(seed):
    world = random_fortress_2(seed, sides=(5, 8))
    lines = fortress.dumps(world).splitlines()
    text = "".join(f"// line {n}\n{line}\n" if line else "\n" for n, line in enumerate(lines))
    commented = fortress.parse(text)
    assert fortress.dumps(commented) == text
    assert without_comments(commented) == world


def test_a_rule_a_number_and_a_line_of_scatter_may_end_with_a_comment():
    text = with_rule('none then say "a // b" // loud').replace("Score: 0", "Score: 0 // points")
    world = fortress.parse(f"{text}\n-- FORTRESS SCATTER --\na: 2 // few\n")
    (rule,) = world.entities[0].whenever
    ends = [one.comment.beside for one in (rule, *world.numbers, *world.scatter)]
    assert (rule.then[0].text, ends) == ("a // b", ["// loud", "// points", "// few"])


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("IF SCORE == 1 THEN MOVE North", "Score = 1 then move up"),
        ("when score≠1 then face above", "Score != 1 then face up"),
        ("score ≤ 2×3, then move up left", "Score <= 2 * 3 then move up-left"),
        ("touch , then take ,, die", "touch , then take ,, die"),
        ("count - - 1 > 0 then idle", "count - - 1 > 0 then idle"),
        ("none then say “It’s {SCORE}”", 'none then say "It’s {Score}"'),
        ("chance 25% then die and sound HIT", "chance 25 then die, sound hit"),
        ("chance 2.50 then set energy = +3", "chance 2.5 then set energy to 3"),
        ("within 3 a and not not key action then win", "within a 3 and key action then win"),
        ("ｅｎｅｒｇｙ＞（１＋２）×３ then die", "energy > (1 + 2) * 3 then die"),
        ("((energy)) − 1 < (2 * 3) then die", "energy - 1 < 2 * 3 then die"),
        ("1 - (2 - 3) > -(-x) then die", "1 - (2 - 3) > -(-x) then die"),
    ],
)
def test_a_rule_is_read_as_people_type_it(typed, clean):
    assert str(fortress.parse(with_rule(typed)).entities[0].whenever[0]) == clean


@pytest.mark.parametrize(
    ("typed", "mentions"),
    [
        ("touch a or touch , then die", "a rule for each case"),
        ("touch a then die else move", 'with "not"'),
        ("else die", 'with "not"'),
        ("none then score += 1", '"change score by 1"'),
        ("none then score--", '"change score by -1"'),
        ("none then energy = energy + 2", '"set energy to energy + 2"'),
        ("none then set energy to energy * 0.5", "whole number"),
        ("none then set energy to energy // 2", 'write "/"'),
        ("energy // 2 > 1 then die", 'write "/"'),
        ("lives > 0 then die", '"lives: 0"'),
        ("enrgy > 0 then die", 'did you mean "energy"'),
        ('none then say "{lives} left"', '"lives: 0"'),
        ("energy of , > 0 then die", 'NUMBERS -- of ","'),
        ("energy then die", '"energy > 0"'),
        ("touch a", "then"),
        ("none then move sideways", "unknown place"),
        ("none then take a anywhere", 'cannot take "anywhere"'),
        ("none then sound bang", "unknown sound"),
        ("none then say hello", "between quotes"),
        ("(1 + 2 > 0 then die", '")"'),
        ("chance 2.555 then die", "at most 2"),
        ("0-0: none", "has no node"),
    ],
)
def test_a_slip_gives_one_error_that_says_what_to_write(typed, mentions):
    assert [(found.line, mentions in found.message) for found in errors(with_rule(typed))] == [
        (LINE, True)
    ]


def numbers(count):
    return "".join(f"n{n}: 0\n" for n in range(count - 1))


LIMITS = {
    "actions": (16, lambda n: with_rule("none then " + ", ".join(["idle"] * n))),
    "parts": (8, lambda n: with_rule(" and ".join(["none"] * n) + " then die")),
    "operands": (64, lambda n: with_rule(" + ".join(["x"] * n) + " > 0 then die")),
    "brackets": (16, lambda n: with_rule("1 - (" * n + "1 - x" + ")" * n + " > 0 then die")),
    "idle brackets": (16, lambda n: with_rule("(" * n + "x + 1" + ")" * n + " > 0 then die")),
    "rules": (64, lambda n: with_rule("\n".join(["none then idle"] * n))),
    "said": (500, lambda n: with_rule(f'none then say "{"a" * n}"')),
    "world numbers": (
        32,
        lambda n: with_rule("none then die").replace("Score:", numbers(n) + "Score:"),
    ),
    "own numbers": (
        8,
        lambda n: with_rule("none then die").replace("energy:", numbers(n) + "energy:"),
    ),
    "levels": (
        500,
        lambda n: with_rule("none then die") + "-- FORTRESS LEVEL --\n###\n#a#\n###\n" * (n - 1),
    ),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_may_be_reached_but_not_passed(name):
    limit, make = LIMITS[name]
    assert errors(make(limit)) == []
    for size in (limit + 1, 20 * limit):
        assert [found.code for found in errors(make(size))] == ["limit"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Score: 0", "move: 0", "bad-name"),
        ("Score: 0", "2nd: 0", "bad-name"),
        ("Score: 0", "Score: 0\nscore: 1", "repeated-number"),
        ("energy: 1", "score: 1", "repeated-number"),
        ("Score: 0", "Score: 0 slider", "bad-slider"),
        ("Score: 0", "Score: 9 from 0 to 5", "out-of-range"),
        ("Score: 0", "Score: 0 from 5 to 0", "out-of-range"),
        ("Score: 0", "Score: 1 + 1", "bad-number"),
        (
            "-- FORTRESS NUMBERS",
            "-- FORTRESS --\nrules: classic\n-- FORTRESS NUMBERS",
            "needs-online",
        ),
        ("-- FORTRESS NUMBERS", "-- FORTRESS --\nwrap: yes\n-- FORTRESS NUMBERS", "small-torus"),
        (
            "-- FORTRESS NUMBERS",
            "-- FORTRESS --\nwin: age > 3\n-- FORTRESS NUMBERS",
            "out-of-scope",
        ),
    ],
)
def test_a_faulty_number_or_setting(old, new, code):
    assert [found.code for found in errors(with_rule("none then die").replace(old, new))] == [code]


def test_a_fortress_has_the_lowest_version_that_holds_it():
    plain = fortress.example("crates")
    wrapped = replace(plain, wrap=True)
    assert (plain.version, wrapped.version, replace(wrapped, wrap=False).version) == (1, 2, 1)
    assert fortress.parse(fortress.dumps(plain).replace("version: 1", "version: 2")) == plain


def test_a_level_has_a_name_notes_and_a_list_and_an_error_names_its_line():
    level = "-- FORTRESS LEVEL --\nname: Two\nnotes: One\\nmore\n####\n#a.#\n####\na-[1, 1] north\n"
    text = with_rule("none then die") + level + "Have fun!"
    second = fortress.parse(text).level(2)
    assert (second.name, second.notes, second.instances[0].facing) == ("Two", "One\nmore", "up")
    (error,) = errors(text.replace("#a.#", "#a?#"))
    assert text.splitlines()[error.line - 1] == "#a.#"


def mangled(text, rng):
    pieces = re.split(r"(\W)", text)
    for _ in range(rng.randint(1, 6)):
        pieces[rng.randrange(len(pieces))] = rng.choice(
            ["", "(", "-", "//", '"', "\n", "9" * 30, *pieces]
        )
    return "".join(pieces)


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 200), marks=pytest.mark.slow)])
def test_mangled_text_is_refused_at_a_line_or_else_comes_back_and_runs(seeds):
    sound = 0
    for seed in seeds:
        rng = random.Random(seed)
        text = fortress.dumps(random_fortress_2(seed, sides=(5,)))
        for reading in map(read, (mangled(text, rng) for _ in range(8))):
            assert all(found.line for found in reading.findings)
            if reading.fortress and reading.fortress.map:
                assert fortress.parse(fortress.dumps(reading.fortress)) == reading.fortress, seed
                fortress.evaluate([reading.fortress], [seed], 5)
                sound += 1
    assert sound > len(seeds) / 10
