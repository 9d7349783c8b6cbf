"""A file as it arrives from a chat, a page, a word processor or an input method."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import fortress
from fortress.cli import app
from fortress.search.config import Config, read_config
from fortress.text import read
from tests.support.strategies import random_fortress
from tests.support.texts import example, with_settings

PASTES = Path(__file__).with_name("pastes")
PLAIN = (PASTES / "plain.txt").read_text("utf-8")
UNTITLED = PLAIN.removeprefix("-- FORTRESS --\n")
INVISIBLES = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\u202a\u202c\u2066\u2069"


def errors(text):
    return [found for found in read(text).diagnostics if found.severity == "error"]


@pytest.mark.parametrize(
    "name",
    [
        *("plain", "title-after-greeting", "title-after-zero-width", "zero-width-word"),
        *("fenced", "ellipsis", "full-width-colon"),
    ],
)
def test_a_pasted_file_is_won_as_the_plain_one_is(name):
    file = PASTES / f"{name}.txt"
    assert fortress.load(file) == fortress.parse(PLAIN)
    ran = CliRunner().invoke(app, ["run", str(file), "--seed", "1", "--inputs", "RRRRR"])
    assert (ran.exit_code, "won" in ran.output) == (0, True)


PASTINGS = {
    "a fence with a language": f"```text\n{PLAIN}```",
    "tildes": f"~~~\n{PLAIN}~~~",
    "talk around a fence": f"Here it is:\n```\n{PLAIN}```\nHave fun!\n\nTell me: is it hard?",
    "fences on the file's lines": f"Try this: ```{PLAIN.rstrip()}```",
    "a fence that ends the greeting": f"Try this: ```text\n{PLAIN}```\nBye",
    "only the closing fence": f"{PLAIN}```\nHave fun!",
    "only the opening fence": f"```\n{PLAIN}",
    "two messages": "```\n" + PLAIN.replace("#@", "```\nand the rest:\n```\n#@") + "```",
    "a fence for each block": "\n".join(f"```\n{block}\n```" for block in PLAIN.split("\n\n")),
    "a farewell": f"{PLAIN}\nHave fun!\nSent from my phone",
    "a greeting and long dashes": "Hi - look \N{EM DASH} FORTRESS \N{EM DASH}\n" + UNTITLED,
    "no title": UNTITLED,
    "no title, and a greeting": f"Hello!\n{UNTITLED}",
    "a title without dashes": f"FORTRESS\n{UNTITLED}",
    "a goal under the map": PLAIN.replace("win: all * on X\n", "") + "\nwin: all * on X",
    "a goal above the title": "win: all * on X\n" + PLAIN.replace("win: all * on X\n", ""),
    "prose about the title": f"=== Fortress ===\nSettings go under -- FORTRESS --\n\n{PLAIN}",
    "prose about winning": f"How to win: push the box onto the mark.\n#puzzle\n{PLAIN}",
    "full-width signs": PLAIN.translate(str.maketrans(":0#.-", "\uff1a\uff10\uff03\uff0e\uff0d")),
    "full-width words": PLAIN.replace("idle", "\uff49\uff44\uff4c\uff45"),
    "ideographic spaces": PLAIN.replace(" ", "\u3000"),
}


@pytest.mark.parametrize("text", PASTINGS.values(), ids=PASTINGS)
def test_what_comes_along_with_a_paste_makes_no_difference(text):
    assert fortress.parse(text) == fortress.parse(PLAIN)


@pytest.mark.parametrize(
    "title",
    [
        *("- FORTRESS -", "-- FORTRESS", "FORTRESS --", "**-- FORTRESS --**", "== FORTRESS =="),
        *("-- FORTRESS -- have fun", "> -- FORTRESS --!", "-- FORTRES --", "## -- FORTRESS --"),
    ],
)
def test_a_damaged_title_is_never_passed_over(title):
    text = f"Hello\n{title}\n{UNTITLED}"
    if faults := errors(text):
        assert [(fault.line, '"-- FORTRESS --"' in fault.message) for fault in faults] == [
            (2, True)
        ]
    else:
        assert fortress.parse(text) == fortress.parse(PLAIN)


@pytest.mark.parametrize(
    ("text", "line", "mentions"),
    [
        (PLAIN.replace("-- NODES --", "- NODES -", 1), 7, 'write "-- NODES --"'),
        (PLAIN.replace("-- INIT FORT --", "-- INIT FORT"), 18, 'write "-- INIT FORT --"'),
        ("a\nNODES\n0: move\n\nb\n-- NODES --\n0: idle", 3, "looks like a node"),
        (f"###\n#.#\n###\n\n{PLAIN}", 2, "looks like a row of a map"),
        (f"{PLAIN}\n0-1: touch X", 23, "looks like an edge"),
        (f"Try it with seed: 5\n{PLAIN}", 1, "looks like a setting"),
        (f"Hi! lose: no @\n{PLAIN}", 1, "looks like a setting"),
        (UNTITLED.replace("solid", "soild"), 2, 'did you mean "solid"?'),
        (f"name: Mine\n{PLAIN}", 3, "already set on line 1"),
        (PLAIN.replace("X#", "X# // here"), 20, "cannot end with a comment"),
    ],
)
def test_what_is_not_prose_is_refused_at_its_line(text, line, mentions):
    assert any(fault.line == line and mentions in fault.message for fault in errors(text))


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_invisible_characters_make_no_difference(seed):
    rng = random.Random(seed)
    world = replace(random_fortress(seed), seed="7", name="N")
    characters = list(fortress.dumps(world))
    for _ in range(rng.choice([1, 30, 300])):
        characters.insert(rng.randint(0, len(characters)), rng.choice(INVISIBLES))
    assert fortress.parse("".join(characters)) == world


def test_a_name_keeps_the_invisible_characters_that_spell_it():
    family, persian = "👩\u200d👩\u200d👧", "\u0645\u06cc\u200c\u0631\u0648\u0645"
    world = fortress.parse(with_settings(f"a - {persian}\n-- NODES --\n0: idle", f"name: {family}"))
    assert (world.name, world.entities[0].name) == (family, persian)


def test_a_column_counts_the_invisible_characters_before_it():
    (fault,) = errors("a - A\n-- NODES --\n\u200b0:\u200b\u200b chace a")
    assert (fault.line, fault.column) == (3, 7)


def test_an_ellipsis_stays_a_glyph_where_it_is_one():
    world = fortress.parse("…\n-- NODES --\n0: idle\n-- INIT FORT --\n###\n#…#\n###")
    assert [placed.glyph for placed in world.instances] == ["…"]


def test_a_sprite_survives_a_word_processor():
    text = example("guard-dog")
    assert re.search(r"(?m)^\d*\.\.\.\d", text)
    assert fortress.parse(re.sub(r"(?m)(?<!\w)\.\.\.", "…", text)) == fortress.parse(text)


@pytest.mark.parametrize(
    ("text", "suspected"),
    [
        (PLAIN, False),
        ("a\n-- NODES --\n0: move\n-- EDGES --\n0-0: step 2", True),
        ("a\n-- NODES --\n0: flee a", False),
        ("a\n-- NODES --\n0: move\n-- EDGES --\n0-0: chance 2", False),
        (with_settings("a\n-- NODES --\n0: move", "lose: no a"), False),
        ("a\n-- NODES --\n0: move\n-- INIT FORT --\n#####\n#a#.#\n#####", False),
    ],
)
def test_only_what_the_research_engine_could_write_is_taken_for_its_file(text, suspected):
    assert [found.code for found in read(text).diagnostics] == ["may-be-classic"] * suspected


@pytest.mark.parametrize(
    "source",
    [
        (PASTES / "fenced.yaml").read_bytes(),
        b"Use this:\n```yaml\nwidth: 20\n```\nGood luck!",
        b"width: 20\n```",
        "\u200bwidth:\u200b 20\u200e".encode(),
    ],
)
def test_a_pasted_configuration_is_the_clean_one(source):
    assert read_config(source) == Config(width=20)


def test_a_setting_outside_a_configuration_s_fence_is_not_passed_over():
    assert read_config(b"height: 9\n```yaml\nwidth: 20\n```") == Config(width=20, height=9)
