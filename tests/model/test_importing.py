from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.checks.validation import find_errors
from fortress.model.edits.importing import import_entities
from tests.support.strategies import fortresses, random_fortress
from tests.support.texts import ONE_CRATE

ROOM = fortress.parse(ONE_CRATE)
GOBLIN = fortress.parse("""
* - Goblin
-- NODES --
0: chase L
1: chase *
2: idle
3: idle
-- EDGES --
0-2: touch L
1-2: touch *
2-3: none
""").entities


def lines(entity):
    edges = (f"{edge.source}-{edge.destination}: {edge}" for edge in entity.edges)
    return [*map(str, entity.nodes), *edges]


def test_a_clashing_glyph_is_changed_wherever_the_newcomer_uses_it():
    imported = import_entities(ROOM, GOBLIN, {"L": "@"})
    *old, goblin = imported.fortress.entities
    assert (tuple(old), imported.glyphs) == (ROOM.entities, {"*": "A"})
    assert lines(goblin)[:2] == ["chase @", "chase A"]


def test_what_a_binding_makes_equal_is_merged_but_idle_nodes_stay_apart():
    goblin = import_entities(ROOM, GOBLIN, {"L": "A"}).fortress.entities[-1]
    assert lines(goblin) == ["chase A", "idle", "idle", "0-1: touch A", "1-2: none"]


def test_a_missing_target_gets_a_stand_in_which_a_later_import_fills():
    first = import_entities(ROOM, GOBLIN, {})
    assert (first.bindings, lines(first.fortress.entities[-1])) == ({"L": "L"}, ["idle"])
    hero = fortress.parse("L - Hero\n-- NODES --\n0: move").entities
    assert import_entities(first.fortress, hero, {}).fortress.entities[-1:] == hero


@given(fortresses(), st.integers(0, 999), st.data())
def test_any_import_gives_a_valid_fortress_with_the_same_map(source, seed, data):
    into = random_fortress(seed, "ab-0")
    cast = st.sampled_from([entity.glyph for entity in into.entities])
    bindings = {entity.glyph: data.draw(cast) for entity in source.entities[2:]}
    grown = import_entities(into, source.entities[:1], bindings).fortress
    assert list(find_errors(grown)) == []
    assert replace(grown, entities=into.entities) == into
