import re

import pytest

import fortress
from fortress.text import read
from tests.support.texts import ONE_CRATE, POND, TYPED, filled_map


def tracks(text):
    frames = fortress.run(fortress.parse(text), seed=1, ticks=40)
    return [[(one.id, one.x, one.y, one.node) for one in frame.instances] for frame in frames]


@pytest.mark.parametrize("name", TYPED["same"])
def test_a_retyped_file_runs_as_the_clean_one(name):
    assert tracks(TYPED["same"][name]) == tracks(POND)


RETYPINGS = {
    "CR alone": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: re.sub(r"(?m)^", "\t  ", text),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "lower-case titles": lambda text: re.sub(r"--.*--", lambda found: found[0].lower(), text),
    "tight titles": lambda text: text.replace("-- ", "--").replace(" --", "--"),
    "long dashes": lambda text: text.replace("--", "\N{EM DASH}").replace("-", "\N{EN DASH}"),
    "spaced edges": lambda text: re.sub(r"(\d)-(\d):", r"\1 - \2 :", text),
    "capital keywords": lambda text: re.sub(r"\b(win|all|on|step)\b", lambda m: m[0].upper(), text),
    "next_to": lambda text: text.replace("nextTo", "next_to"),
    "the paper's names": lambda text: text.replace("play_push", "player_push"),
    "no empty EDGES": lambda text: text.replace("-- EDGES --\n\n", ""),
    "map first": lambda text: "\n\n".join(text.split("\n\n")[-1:] + text.split("\n\n")[:-1]),
    "variation selectors": lambda text: re.sub(r"[*~]", "\\g<0>\ufe0f", text),
    "no last line break": str.rstrip,
}


@pytest.mark.parametrize("retype", RETYPINGS.values(), ids=RETYPINGS)
@pytest.mark.parametrize("clean", [POND, ONE_CRATE], ids=["pond", "crate"])
def test_a_retyped_file_is_the_same_fortress(clean, retype):
    retyped, original = read(retype(clean)), read(clean)
    assert retyped.fortress == original.fortress
    assert [one.message for one in retyped.findings] == [one.message for one in original.findings]


@pytest.mark.parametrize("heading", ["@", "@:", "@ -", "@ :"])
def test_a_heading_needs_no_name(heading):
    (entity,) = fortress.parse(f"{heading}\n-- NODES --\n0: idle").entities
    assert (entity.glyph, entity.name) == ("@", "")


@pytest.mark.parametrize(
    ("alias", "action"),
    [
        ("player_move", "play_move"),
        ("player_move_wall a", "play_m_wall a"),
        ("PLAY_MOVE_WALL a", "play_m_wall a"),
    ],
)
def test_other_spellings_of_an_action(alias, action):
    assert str(fortress.parse(f"a\n-- NODES --\n0: {alias}").entities[0].nodes[0]) == action


@pytest.mark.parametrize(
    ("glyphs", "typed", "meant"),
    [
        ("T", "3 T", "T 3"),
        ("3T", "3 T", "T 3"),
        ("3", "3 5", "3 5"),
        ("5", "3 5", "5 3"),
        ("35", "3 5", "3 5"),
        ("5", "12 5", "5 12"),
    ],
)
def test_within_takes_its_number_first_only_where_that_is_plain(glyphs, typed, meant):
    cast = "".join(f"{glyph}\n-- NODES --\n0: idle\n\n" for glyph in glyphs)
    world = fortress.parse(f"{cast}-- EDGES --\n0-0: within {typed}")
    assert str(world.entities[-1].edges[0]) == f"within {meant}"


def test_a_glyph_may_be_typed_in_its_decomposed_form():
    world = fortress.parse("é\n-- NODES --\n0: chase e\u0301\n" + filled_map("e\u0301", 4, 3))
    assert [placed.glyph for placed in world.instances] == ["é", "é"]


def test_a_position_list_alone_gets_the_default_map():
    world = fortress.parse("a\n-- NODES --\n0: idle\n-- INIT ENT POS --\na - [ 14,6 ]")
    assert (world.width, world.height, world.instances[0].x) == (16, 8, 14)


def test_a_key_with_no_value_keeps_its_default():
    assert fortress.parse(f"-- FORTRESS --\nseed:\nwin:\nrules:\n{POND}") == fortress.parse(POND)
