from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.checks.validation import find_errors
from fortress.model.json_form import from_json, to_json_text
from tests.support.texts import ONE_CRATE

PLAIN = fortress.parse(ONE_CRATE)


def tagged(typed):
    return fortress.parse(ONE_CRATE.replace("seed: 7", f"seed: 7\nTags: {typed}"))


@pytest.mark.parametrize(
    "typed",
    [
        "puzzle, ice cave",
        "Puzzle,ICE   Cave,",
        "#puzzle #ice cave",
        "puzzle\uff0c\uff03ice\u3000cave\u3001puzzle",
        "# puzzle; ice cave // for the gallery",
    ],
)
def test_tags_are_read_as_people_type_them(typed):
    assert tagged(typed).tags == ("puzzle", "ice cave")
    assert "\ntags: puzzle, ice cave" in fortress.dumps(tagged(typed))


def test_tags_need_version_2_but_leave_the_rules_as_they_are():
    world = replace(PLAIN, tags=["maze"])
    assert (world.version, world.rules_version) == (2, 1)
    assert replace(world, tags=()) == PLAIN
    assert "tags" not in fortress.dumps(PLAIN) + to_json_text(PLAIN)


@pytest.mark.parametrize(
    ("typed", "said"),
    [(",".join("abcdefghi"), "too many tags: 9, and the limit is 8"), ("x" * 31, "at most 30")],
)
def test_a_limit_is_told_at_its_line(typed, said):
    with pytest.raises(fortress.FormatError) as refusal:
        tagged(typed)
    (fault,) = refusal.value.diagnostics
    assert said in fault.message
    assert fault.line == ONE_CRATE.splitlines().index("seed: 7") + 2


@given(st.lists(st.text("aÉİΣ猫 #,/:\\\n\t\r\u0301\u200c\u200d\u037e\uff03\ufe0f🐺"), max_size=3))
def test_any_valid_tags_come_back_from_text_and_json(tags):
    world = replace(PLAIN, tags=tags)
    assert replace(world) == world
    if not any(find_errors(world)):
        assert fortress.parse(fortress.dumps(world)) == world == from_json(to_json_text(world))
