import json
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortress
from fortress.model.comments import without_comments
from fortress.model.edits.behaviours import BEHAVIOURS, add_behaviour
from fortress.model.edits.importing import import_entities
from fortress.model.lines import Comment
from fortress.text import read
from tests.support.comments import commented, marks_in_text
from tests.support.strategies import fortresses
from tests.support.texts import COMMENTED, FORM, ONE_CRATE

TEXT_LINE = re.compile(r"(name|notes|seed|parent):|#")


def test_comments_are_written_where_they_stood():
    assert fortress.dumps(fortress.parse(COMMENTED)) == COMMENTED


def test_comments_survive_the_json_form():
    world = fortress.parse(COMMENTED)
    assert FORM.validate_json(FORM.dump_json(world)) == world


def test_the_json_form_of_a_fortress_without_comments_does_not_mention_them():
    assert b"comment" not in FORM.dump_json(fortress.parse(ONE_CRATE))


@settings(max_examples=200)
@given(fortresses(), st.integers(0, 2**32))
def test_each_comment_stays_with_its_line_and_changes_nothing_else(world, seed):
    rng, lines = random.Random(seed), []
    plain = fortress.dumps(world).split("\n")
    in_origins = False
    for number, line in enumerate(plain):
        if line and rng.random() < 0.3:
            lines.append(f"// above {number}")
        is_text = TEXT_LINE.match(line) or in_origins or "-- NODES --" in plain[number + 1 :][:1]
        in_origins |= line == "-- FORTRESS ORIGINS --"
        if line and not is_text and rng.random() < 0.3:
            line += f" // beside {number}"
        lines.append(line)
    parsed = fortress.parse("\n".join(lines))
    assert without_comments(parsed) == world
    assert fortress.dumps(parsed) == "\n".join(lines)


@settings(max_examples=200)
@given(fortresses(), st.integers(0, 2**32))
def test_no_comment_is_lost_however_the_file_is_laid_out(world, seed):
    rng = random.Random(seed)
    blocks = fortress.dumps(world).split("\n\n")
    rng.shuffle(blocks)
    lines = [line for line in "\n\n".join(blocks).split("\n") if line != "-- EDGES --" or seed % 2]
    lines = [line for line in lines if seed % 2 or not re.match(r"\d+-\d+: ", line)]
    comments = [f"//{number}" for number in range(30)]
    for extra in [*comments, *[""] * 10]:
        lines.insert(rng.randint(0, len(lines)), extra)
    commented = fortress.parse("\n".join(lines))
    written = fortress.dumps(commented)
    assert sorted(re.findall(r"(?m)^//\d+$", written)) == sorted(comments)
    assert fortress.parse(written) == commented


@given(fortresses(), st.integers(0, 2**32))
def test_behaviours_and_imports_lose_no_comment(plain, seed):
    rng = random.Random(seed)
    world = commented(plain)
    marks = marks_in_text(world)
    glyphs = list(world.labels())
    for name in rng.choices(list(BEHAVIOURS), k=4):
        world = add_behaviour(world, name, rng.choice(glyphs), rng.choice(glyphs))
    assert marks_in_text(world) == marks
    host = fortress.parse(ONE_CRATE)
    for newcomer in world.entities:
        host = import_entities(
            host, replace(world, entities=[newcomer]), dict.fromkeys(glyphs, "X")
        ).fortress
    assert marks_in_text(host) == marks


def test_a_comment_under_an_entity_is_its_own_and_not_the_next_one_s():
    text = ONE_CRATE.replace("push *\n-- EDGES --\n", "push *\n-- EDGES --\n// 0-0: none\n")
    keeper, crate, _ = fortress.parse(text).entities
    assert (keeper.comment_on("end").above, crate.comments) == (("// 0-0: none",), ())


def test_a_comment_at_the_top_stays_at_the_top():
    world = fortress.parse("// By me\n\na - Ant\n-- NODES --\n0: idle")
    assert fortress.dumps(world).startswith("// By me\n-- FORTRESS --\n")


def test_a_setting_at_its_default_keeps_its_comment():
    world = fortress.parse(ONE_CRATE.replace("seed: 7", "// no way to lose\nlose:"))
    assert "// no way to lose\nlose:\n" in fortress.dumps(world)


@pytest.mark.parametrize(
    ("line", "read_back"),
    [
        ("name: One Crate", lambda world: world.name),
        ("seed: 7", lambda world: world.seed),
        ("@ - Keeper", lambda world: world.entities[0].name),
    ],
)
def test_slashes_in_a_name_are_part_of_it_and_a_note_says_so(line, read_back):
    reading = read(ONE_CRATE.replace(line, f"{line} // mine"))
    assert read_back(reading.fortress).endswith(" // mine")
    assert [found.code for found in reading.diagnostics] == ["not-a-comment"]


def test_a_slash_can_still_be_a_glyph():
    world = fortress.parse("/\n-- NODES --\n0: chase / // it\n-- INIT FORT --\n####\n#//#\n####")
    assert (str(world.entities[0].nodes[0]), len(world.instances)) == ("chase /", 2)


@pytest.mark.parametrize("text", ["x\nwin: ticks 1", "x\r0: die", "win: ticks 1", "\x1b[2J\u2028"])
def test_a_comment_given_as_json_cannot_become_a_rule(text):
    form = json.loads(FORM.dump_json(fortress.parse(ONE_CRATE)))
    form["entities"][0]["nodes"][0]["comment"] = {"above": [text], "beside": text}
    form["comments"] = [{"line": line, "beside": text} for line in ("name", "map/1", "win", "win")]
    world = FORM.validate_json(json.dumps(form))
    assert fortress.parse(fortress.dumps(world)) == world
    assert without_comments(world) == fortress.parse(ONE_CRATE)


def test_a_comment_on_no_known_line_is_refused():
    with pytest.raises(ValueError, match=r"comments\.0\.line"):
        FORM.validate_json('{"comments": [{"line": "wni", "above": ["// lost"]}]}')


def test_two_edges_are_the_same_whatever_their_comments():
    text = "a - A\n-- NODES --\n0: idle\n-- EDGES --\n0-0: none // one\n0-0: none // two"
    assert [found.code for found in read(text).diagnostics] == ["repeated-edge"]


def test_a_comment_needs_no_space():
    world = fortress.parse("a\n-- NODES --\n0: move//go")
    assert world.entities[0].nodes[0].comment == Comment(beside="//go")
