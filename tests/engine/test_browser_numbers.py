"""Renaming and deleting in the studio, on random fortresses that use the whole language."""

import re
from collections import Counter
from dataclasses import replace

import pytest

import fortress
from fortress.model.prose.wording import Wording
from fortress.model.vocabulary import Effect
from tests.support.random_rules import OWN_NAMES, random_fortress_2

WORLDS = [random_fortress_2(seed, sides=(5, 6, 8), most_instances=8) for seed in range(40)]


def numbers_in(world):
    """Each name, with its owner's glyph."""
    yield from ((number.name, None) for number in world.numbers)
    yield from ((one.name, entity.glyph) for entity in world.entities for one in entity.numbers)


def run_of(ask, world):
    request = {"seed": "1", "ticks": 12, "inputs": None, "level": 1, "starts": [], "settings": []}
    return ask("run", world, request)["frames"]


def with_values_only(frames):
    for frame in frames:
        for holder in (frame, *frame["instances"]):
            holder["numbers"] = list(holder["numbers"].values())
    return frames


def parts_of(world):
    """Each line that could use a number, with what a dialog says of where it stands."""
    for entity in world.entities:
        for line in (*entity.nodes, *entity.edges, *entity.whenever, *entity.numbers):
            yield entity.glyph, line
    yield from (("The goal to win", term) for term in world.win)
    yield from (("The goal to lose", term) for term in world.lose)
    yield from (("The scatter", line) for line in world.scatter)


@pytest.mark.slow
def test_renaming_a_number_changes_no_run(ask):
    outcomes = Counter()
    for world in WORLDS:
        expected = with_values_only(run_of(ask, world))
        for name, owner in numbers_in(world):
            for to in ("Größe", name.upper(), "laune"):
                answer = ask("rename number", world, {"name": name, "owner": owner, "to": to})
                outcomes[to, "error" in answer] += 1
                if "error" in answer:
                    continue
                renamed = fortress.from_json(answer["fortress"])
                assert (to.lower(), owner) in [(a.lower(), b) for a, b in numbers_in(renamed)]
                assert with_values_only(run_of(ask, renamed)) == expected
    assert outcomes["Größe", True] == 0
    assert min(outcomes["laune", True], outcomes["laune", False]) > 10


def test_deleting_a_number_changes_just_the_lines_that_it_says(ask):
    for world in WORLDS:
        for name, owner in numbers_in(world):
            answer = ask("delete number", world, {"name": name, "owner": owner})
            left = fortress.from_json(answer["fortress"])  # raises if it is not valid
            assert set(numbers_in(left)) == set(numbers_in(world)) - {(name, owner)}
            before, after = Counter(parts_of(world)), Counter(parts_of(left))
            for where, line in list(before):
                if where == owner and isinstance(line, fortress.Number) and line.name == name:
                    del before[where, line]
            said = answer["fates"]
            assert Counter(where for where, _ in (before - after).elements()) == Counter(
                fate["where"] for fate in said
            )
            assert Counter(where for where, _ in (after - before).elements()) == Counter(
                fate["where"] for fate in said if fate["after"]
            )
            assert all(name in fate["before"] for fate in said if "constant" not in answer)


def never_assigning(world, name):
    def harmless(phrase):
        assigns = phrase.has(Effect.ASSIGNS) and phrase.number == name
        return replace(phrase, number="score") if assigns else phrase

    cast = [entity.map_phrases(harmless) for entity in world.entities]
    return replace(world, entities=[replace(one, edges=dict.fromkeys(one.edges)) for one in cast])


def test_deleting_a_slider_that_no_rule_changes_changes_no_run(ask):
    for world in (never_assigning(world, "heat") for world in WORLDS):
        answer = ask("delete number", world, {"name": "heat", "owner": None})
        expected = run_of(ask, world)
        for frame in expected:
            del frame["numbers"]["heat"]
        assert answer["constant"] == 4
        assert run_of(ask, fortress.from_json(answer["fortress"])) == expected


def test_deleting_an_entity_tells_of_every_use_of_it(ask):
    for world in WORLDS:
        *others, gone = world.entities
        request = {"edit": "remove", "entity": len(others), "word": ""}
        left = fortress.from_json(ask("edit", world, request)["fortress"])
        said = ask("dependants", world, {"entity": len(others)})
        wording = Wording(world.labels(), OWN_NAMES)

        def count(opening, said=said):
            return sum(line.startswith(opening) for line in said)

        assert count("The scatter") == len(world.scatter) - len(left.scatter)
        assert count("The goal") == len(world.win + world.lose) - len(left.win + left.lose)
        for before, after in zip(others, left.entities, strict=True):
            line = next((one for one in said if one.startswith(f"{before.glyph}: ")), "")
            assert bool(line) == (before != after)
            rules = len(before.edges + before.whenever) - len(after.edges + after.whenever)
            assert re.findall(r"(\d+) rules?\b", line) == ([str(rules)] if rules else [])
            for old, new in zip(before.numbers, after.numbers, strict=True):
                assert (f"the start of {old.name}" in line) == (old != new)
            for _, phrase in before.walk():
                if isinstance(phrase, fortress.Action) and gone.glyph in phrase.glyphs:
                    assert wording.actions([phrase], "doing") in line
