import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.checks.validation import find_errors
from fortress.model.edits.borrowing import ALONG, ITSELF, borrow, with_companions
from fortress.model.edits.importing import import_entities
from tests.support.random_rules import random_fortress_2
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
""")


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
    hero = fortress.parse("L - Hero\n-- NODES --\n0: move")
    assert import_entities(first.fortress, hero, {}).fortress.entities[-1:] == hero.entities


@given(fortresses(), st.integers(0, 999), st.data())
def test_any_import_gives_a_valid_fortress_with_the_same_map(source, seed, data):
    into = random_fortress(seed, "ab-0")
    cast = st.sampled_from([entity.glyph for entity in into.entities])
    bindings = {entity.glyph: data.draw(cast) for entity in source.entities[2:]}
    grown = import_entities(into, replace(source, entities=source.entities[:1]), bindings).fortress
    assert list(find_errors(grown)) == []
    assert replace(grown, entities=into.entities, numbers=into.numbers) == into


THIEF = fortress.parse("""
-- FORTRESS NUMBERS --
loot: 0 shown
unused: 1

t - Thief
-- NODES --
0: move to g, change loot by worth of g
1: move to g, change loot by worth of g
-- EDGES --
0-1: none then take g here
-- WHENEVER --
count g < greed then say "{loot} of {greed}"
-- NUMBERS --
greed: count g
""")


def host(numbers="", own=""):
    text = ONE_CRATE.replace("0: play_push *", f"0: play_push *\n-- NUMBERS --\n{own}")
    return fortress.parse(text.replace("@ - ", f"-- FORTRESS NUMBERS --\n{numbers}\n\n@ - ", 1))


def thief_in(world, target="@"):
    grown = import_entities(world, THIEF, {"g": target}).fortress
    assert list(find_errors(grown)) == []
    said = [str(line) for _, line in grown.entity("t").machine_lines()]
    return said, [number.name for number in grown.numbers]


def test_a_binding_reaches_every_line_and_the_numbers_in_use_come_along():
    assert thief_in(host(own="worth: 2")) == (
        [
            *["move to @, change loot by worth of @"] * 2,
            "none then take @ here",
            'count @ < greed then say "{loot} of {greed}"',
            "greed: count @",
        ],
        ["loot"],
    )


@pytest.mark.parametrize(
    ("numbers", "own", "speech", "world"),
    [
        ("LOOT: 5", "", "{LOOT} of {greed}", ["LOOT"]),
        ("greed: 5", "", "{loot} of {greed_2}", ["greed", "loot"]),
        ("", "loot: 1\nGreed: 1", "{loot_2} of {Greed}", ["loot_2"]),
    ],
)
def test_a_name_is_shared_with_its_own_kind_and_otherwise_changed(numbers, own, speech, world):
    said, names = thief_in(host(numbers, own))
    assert (said[3].split('"')[1], names) == (speech, world)


def test_a_number_that_the_target_lacks_is_0_but_a_stand_in_has_it():
    assert thief_in(ROOM)[0][0] == "move to @, change loot by 0"
    assert thief_in(ROOM, "g")[0][0] == "move to g, change loot by worth of g"
    waiting = import_entities(ROOM, THIEF, {}).fortress
    filled = import_entities(waiting, fortress.parse("g - Gem\n-- NODES --\n0: idle"), {}).fortress
    assert (filled.entity("g").name, list(find_errors(filled))) == ("Gem", [])


def with_shuffled_names(world, rng):
    old = ["score", "heat", "energy", "Laune"]
    new = [rng.choice([name, name.upper()]) for name in rng.sample([*old, "heat_2"], len(old))]
    name_for = dict(zip(old, new, strict=True)).__getitem__

    def declared(numbers):
        return [replace(number, name=name_for(number.name)) for number in numbers]

    cast = [one.map_phrases(lambda phrase: phrase.map_numbers(name_for)) for one in world.entities]
    cast = [replace(entity, numbers=declared(entity.numbers)) for entity in cast]
    return fortress.Fortress(entities=cast, numbers=declared(world.numbers))


@pytest.mark.parametrize("seed", range(60))
def test_between_any_two_of_version_2_the_result_is_valid_or_too_much_for_classic_rules(seed):
    rng = random.Random(seed)
    source = with_shuffled_names(random_fortress_2(seed, "abcd", (5,)), rng)
    into = random_fortress_2(-seed - 1, "cde", (5,)) if seed % 4 else random_fortress(seed, "cde")
    some = replace(source, entities=source.entities[:2])
    bindings = {glyph: rng.choice("cdez") for glyph in "cd"}
    chosen = {glyph: rng.choice([ITSELF, ALONG, *into.labels()]) for glyph in "abcd"}
    for result in (
        import_entities(into, some, bindings),
        borrow(into, with_companions(source, "a"), chosen),
    ):
        assert list(find_errors(replace(result.fortress, rules="online"))) == []
        assert {error.code for error in find_errors(result.fortress)} <= {"needs-online"}
