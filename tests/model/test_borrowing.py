from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.checks.validation import find_errors
from fortress.model.edits.borrowing import ALONG, ITSELF, borrow, with_companions
from tests.support.strategies import random_fortress
from tests.support.texts import ONE_CRATE

HUNTER = fortress.parse("""\
@ - Hunter
-- NODES --
0: chase a
1: chase b
2: flee X
-- EDGES --
0-2: touch a
1-2: touch b

a - Ant
-- NODES --
0: chase @

b - Bee
-- NODES --
0: idle
""")
PARTY, CRATES = with_companions(HUNTER, "@"), fortress.parse(ONE_CRATE)


def machine(entity):
    return [*map(str, entity.nodes), *(f"{e.source}-{e.destination}: {e}" for e in entity.edges)]


def test_a_clashing_glyph_moves_and_nodes_made_equal_merge():
    borrowed = borrow(CRATES, PARTY, {"a": ITSELF, "b": ITSELF})
    assert (borrowed.glyphs, borrowed.bindings) == (
        {"@": "A"},
        {"a": ITSELF, "b": ITSELF, "X": "X"},
    )
    assert machine(borrowed.fortress.entities[3]) == ["chase A", "flee X", "0-1: touch A"]


def test_a_companion_still_means_the_newcomer_and_a_binding_the_old_cast():
    *_, hunter, ant = borrow(CRATES, PARTY, {"a": ALONG, "b": "@"}).fortress.entities
    assert (machine(hunter)[:2], machine(ant)) == (["chase a", "chase @"], ["chase A"])


@given(st.integers(0, 2**32), st.data())
def test_whatever_is_chosen_the_fortress_is_sound_and_gains_only_newcomers(seed, data):
    source, into = random_fortress(seed, "abcd"), random_fortress(seed + 1, "cde")
    choices = st.sampled_from([ITSELF, ALONG, *into.labels()])
    chosen = data.draw(st.dictionaries(st.sampled_from("abcd"), choices))
    borrowed = borrow(
        into, with_companions(source, data.draw(st.sampled_from(source.entities)).glyph), chosen
    )
    assert list(find_errors(borrowed.fortress)) == []
    assert borrowed.fortress.labels().keys() == {*into.labels(), *borrowed.glyphs.values()}
