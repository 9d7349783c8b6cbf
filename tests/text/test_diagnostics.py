import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortress
from fortress.text import read
from tests.support.texts import ONE_CRATE, POND, TYPED, with_settings


def found(text):
    return [(d.severity, d.code, d.line, d.column) for d in read(text).diagnostics]


@pytest.mark.parametrize("name", TYPED["broken"])
def test_a_slip_gives_one_error_at_its_line(name):
    case = TYPED["broken"][name]
    (error,) = read(case["text"]).diagnostics
    assert (error.severity, error.line) == ("error", case["line"])
    assert case["mentions"] in error.message


SPRITE = "\n-- FORTRESS SPRITES --\nH: red\n" + "11111111\n" * 7


# In POND: what is replaced, by what, the code, where, and part of the message.
@pytest.mark.parametrize(
    ("old", "new", "code", "line", "column", "mentions"),
    [
        ("chase f", "chace f", "unknown-action", 4, 4, 'did you mean "chase"?'),
        ("nextTo f", "smells f", "unknown-condition", 8, 6, "use one of touch"),
        ("chase f", "chase", "missing-argument", 4, 4, "chase GLYPH"),
        ("within f 4", "within f", "missing-argument", 7, 6, "within GLYPH NUMBER"),
        ("0: idle", "0: idle f", "surplus-argument", 22, 9, '"f"'),
        ("step 9", "chance 101", "out-of-range", 9, 13, "0 to 100"),
        ("step 9", "after -1", "out-of-range", 9, 12, "1 to 1,000,000"),
        ("step 9", "step " + "9" * 5000, "out-of-range", 9, 11, "1,000,000"),
        ("step 9", "step 1.5", "bad-number", 9, 11, '"1.5"'),
        ("take f", "take F", "undefined-target", 5, 9, 'did you mean "f"?'),
        ("take f", "take Frog", "bad-glyph", 5, 9, "one character"),
        ("2-0: none", "2-0: none\n2-0: NONE", "repeated-edge", 11, 6, "same"),
        ("2-0: none", "7-0: none", "missing-node", 10, 1, '"7"'),
        ("0: idle", "0: idle\n00: move", "repeated-label", 23, 1, '"0"'),
        ("0: idle\n", "", "no-nodes", 21, 1, "0: idle"),
        ("0: idle", "0: idle\nmove", "bad-line", 23, 1, '"0: move"'),
        ("0: idle", "0: idle\n0-0: none", "bad-line", 23, 1, "-- EDGES --"),
        ("2-0: none", "2 to 0: none", "bad-line", 10, 1, '"0-1: step 3"'),
        ("~ - Reed", "~Reed", "bad-line", 20, 1, "heading"),
        ("~ - Reed", "~ - Re\x1bed", "bad-character", 20, 5, "U+001B"),
        ("-- INIT FORT --", "-- INIT FROT --", "unknown-block", 25, 1, '"-- INIT FORT --"?'),
        ("2-0: none", "2-0: none\n-- EDGES --", "repeated-block", 11, 1, "line 6"),
        ("H - Heron", "-- EDGES --\nH - Heron", "misplaced-block", 1, 1, "-- NODES --"),
        ("#.f......f", "#.f .....f", "unknown-glyph", 31, 4, 'write floor as "."'),
        ("#.f......f.....#", "#.f......f......", "unwalled-map", 31, 16, '"#"'),
        ("--\n################", "--\n#################", "ragged-map", 26, 1, "17 cells"),
        (None, "H - Twin\n-- NODES --\n0: idle", "repeated-glyph", 34, 1, '"H"'),
        (None, "-- INIT FORT --", "repeated-block", 34, 1, "line 25"),
        (None, "-- FORTRESS MUSIC --", "unknown-block", 34, 1, "MUSIC"),
        (None, "-- FORTRESS COLOURS --\nH: gren", "unknown-colour", 35, 4, '"green"?'),
        (None, "-- FORTRESS COLOURS --\nH: red\nH: red", "repeated-key", 36, 1, "line 35"),
        (None, SPRITE, "bad-sprite", 36, 1, "8 rows"),
        (None, SPRITE + "11111112", "bad-sprite", 44, 1, ". 1"),
        (None, "-- FORTRESS LAYOUT --\nH: 0=1", "bad-line", 35, 4, "1=200,40"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_an_error_has_a_place_and_names_the_fix(old, new, code, line, column, mentions):
    text = POND + new if old is None else POND.replace(old, new)
    assert found(text) == [("error", code, line, column)]
    assert mentions in read(text).diagnostics[0].message


@pytest.mark.parametrize(
    ("setting", "code", "column"),
    [
        ("nmae: Pond", "unknown-key", 1),
        ("just prose", "bad-line", 1),
        ("rules: modern", "unknown-rules", 8),
        ("font: Comic Sans", "unknown-font", 7),
        ("inactive_limit: 0", "out-of-range", 17),
        ("inactive_limit: many", "bad-number", 17),
        ("version: 0", "out-of-range", 10),
        ("solid: H Q", "undefined-target", 10),
        ("win: no f and non H", "unknown-goal", 15),
        ("win: no f and", "bad-line", 14),
        ("win: no f or no H", "other-language", 11),
        ("lose: all f H", "missing-argument", 7),
        ("lose: all f on Q", "undefined-target", 16),
    ],
)
def test_a_faulty_setting(setting, code, column):
    assert found(with_settings(POND, setting)) == [("error", code, 2, column)]


def test_a_repeated_key():
    assert found(with_settings(POND, "seed: 1", "SEED: 1")) == [("error", "repeated-key", 3, 1)]


def test_a_newer_version_is_refused_with_no_other_noise():
    (error,) = read(with_settings("-- FORTRESS MUSIC --", "tempo: 3", "version: 3")).diagnostics
    assert (error.code, error.line) == ("newer-version", 3)
    assert "upgrade" in error.message


@pytest.mark.parametrize(
    ("glyph", "mentions"),
    [
        ("🇫🇷", "REGIONAL INDICATOR SYMBOL LETTER F"),
        ("👍🏽", "THUMBS UP SIGN"),
        ("\u0301", "join its neighbour"),
        ("🇫", "join its neighbour"),
        ("\u1100", "join its neighbour"),
        ("\ue000", "not a printable"),
        ("#", "wall"),
        (".", "floor"),
    ],
    ids=ascii,
)
def test_what_cannot_be_a_glyph_is_refused_by_name(glyph, mentions):
    (error,) = read(f"{glyph} - Name\n-- NODES --\n0: idle").diagnostics
    assert error.code == "bad-glyph"
    assert mentions in error.message


def test_an_edge_is_not_taken_for_a_missing_heading():
    assert ("error", "missing-heading", 12, 1) in found(POND.replace("f - Frog\n", ""))


@pytest.mark.parametrize("position", ["[0, 1]", "[3, 2]", "[8, 1]", "[-2, 1]", "[1, 99]"])
def test_a_position_off_the_floor(position):
    text = f"{ONE_CRATE}-- INIT ENT POS --\n@-{position}"
    assert ("error", "off-the-floor", 28, 1) in found(text)


@pytest.mark.parametrize(("encoding", "line", "column"), [("latin-1", 1, 6), ("utf-16", 1, 1)])
def test_another_encoding_is_named_as_the_cause(encoding, line, column):
    text = POND.replace("Heron", "Héron")
    assert found(text.encode(encoding)) == [("error", "not-utf-8", line, column)]


def test_columns_count_code_points():
    text = "🐺 - Wolf\n-- NODES --\n0: idle\n-- EDGES --\n\t0-0: within 🐺 z"
    assert found(text) == [("error", "undeclared-number", 5, 16)]


def test_one_pass_reports_errors_everywhere_and_warnings_on_sound_entities():
    text = POND.replace("chase f", "chace f").replace("step 9", "step 0").replace("0-1: step 7", "")
    assert [(d.code, d.path) for d in read(text.replace(".H.", ".?.")).diagnostics] == [
        ("unknown-action", ("entities", 0, "nodes", 1)),
        ("out-of-range", ("entities", 0, "edges", 2, "n")),
        ("unreachable-node", ("entities", 1, "nodes", 1)),
        ("unknown-glyph", ("map", 2, 13)),
    ]


def test_many_of_a_kind_in_one_entity_are_one_group():
    nodes = "".join(f"{number}: oops{number}\n" for number in range(8))
    first, other = read(f"a - A\n-- NODES --\n{nodes}\nb\n-- NODES --\n0: oops").diagnostics
    assert first.message.endswith("(and 7 more like it, on lines 4, 5, 6, 7, 8, 9, 10)")
    assert other.line == 14


def test_parse_raises_an_error_that_can_cross_processes():
    with pytest.raises(fortress.FormatError, match="4:4: error: unknown action") as refusal:
        fortress.parse(POND.replace("chase", "chace"))
    assert pickle.loads(pickle.dumps(refusal.value)).diagnostics == refusal.value.diagnostics


@pytest.mark.parametrize("text", ["", "Dear diary", "-- FORTRESS --\nname: Nothing"])
def test_text_with_no_fortress_in_it_is_an_error(text):
    assert ("error", "empty", 1, 1) in found(text)


@settings(max_examples=400)
@given(st.data(), st.sampled_from([POND, ONE_CRATE, POND + SPRITE + "........"]))
def test_damaged_text_gives_placed_and_printable_diagnostics_or_a_sound_fortress(data, text):
    scraps = st.sampled_from([*text.splitlines(True), *"-:#. \n09", ""]) | st.text(max_size=2)
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(scraps) + text[start + data.draw(st.integers(0, 20)) :]
    reading = read(text)
    for diagnostic in reading.diagnostics:
        assert 1 <= diagnostic.line <= len(text.splitlines()) + 1
        assert not any(ord(character) < 32 for character in diagnostic.message)
    if reading.fortress:
        assert fortress.parse(fortress.dumps(reading.fortress)) == reading.fortress
