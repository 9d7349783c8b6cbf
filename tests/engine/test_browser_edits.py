"""The studio's edits keep all of a fortress's rules, numbers and levels, and leave it valid."""

from dataclasses import replace

import pytest

import fortress
from fortress.model.edits.behaviours import BEHAVIOURS
from tests.support.random_rules import random_fortress_2

WORLDS = [random_fortress_2(seed, sides=(5, 6, 8), most_instances=8) for seed in range(40)]


@pytest.fixture
def edited(ask):
    def edited(world, edit, word=""):
        """Edits the last entity. Reading the result raises if it is not valid."""
        request = {"edit": edit, "entity": len(world.entities) - 1, "word": word}
        form = ask("edit", world, request)["fortress"]
        result = fortress.from_json(form)
        assert form["version"] == result.version
        return result

    return edited


def glyphs_in(world):
    named = {glyph for _, phrase in world.walk() for glyph in phrase.glyphs}
    placed = {one.glyph for level in world.levels for one in level.instances}
    return named | placed | {one.glyph for one in (*world.scatter, *world.entities)}


def test_a_new_glyph_replaces_the_old_one_everywhere(edited):
    for world in WORLDS:
        old = world.entities[-1].glyph
        renamed = edited(world, "rename", "Ж")
        assert glyphs_in(renamed) == glyphs_in(world) - {old} | {"Ж"}
        assert edited(renamed, "rename", old) == world


def test_deleting_an_entity_keeps_all_that_does_not_name_it(edited):
    for world in WORLDS:
        gone = world.entities[-1].glyph
        left = edited(world, "remove")
        assert glyphs_in(left) == glyphs_in(world) - {gone}
        assert (left.numbers, left.level_count) == (world.numbers, world.level_count)
        for before, after in zip(world.entities, left.entities, strict=False):
            assert {rule for rule in before.whenever if gone not in rule.glyphs} <= {
                *after.whenever
            }
            assert [one.name for one in after.numbers] == [one.name for one in before.numbers]


def test_a_copy_has_all_the_rules_of_its_original(edited):
    for world in WORLDS:
        *cast, copy = edited(world, "copy").entities
        swap = {copy.glyph: cast[-1].glyph}
        restored = copy.map_phrases(lambda one, swap=swap: one.map_glyphs(lambda c: swap.get(c, c)))
        assert tuple(cast) == world.entities
        assert replace(restored, glyph=cast[-1].glyph) == cast[-1]


@pytest.mark.parametrize("edit", ["enlarge", "paint"])
def test_editing_the_map_changes_nothing_else(edited, edit):
    for world in WORLDS:
        result = edited(world, edit, "#")
        assert replace(result, map=world.map, instances=world.instances) == world
        assert set(result.instances) >= {one for one in world.instances if (one.x, one.y) != (2, 2)}


def reactions(entity):
    """What turns solid is met from next door instead, and a rule may gain actions."""
    return {
        (rule.asks.replace("nextTo", "touch"), action.name, action.target)
        for rule in entity.whenever
        for action in rule.then
    }


@pytest.mark.parametrize("behaviour", BEHAVIOURS)
def test_a_behaviour_keeps_the_lists_and_whenever_rules(edited, behaviour):
    for world in [world for world in WORLDS if len(world.entities) > 1][:15]:
        result = edited(world, "behave", behaviour)
        assert replace(result, entities=world.entities, numbers=world.numbers) == world
        assert set(result.numbers) >= set(world.numbers)
        for before, after in zip(world.entities, result.entities, strict=False):
            assert reactions(after) >= reactions(before)
            assert set(after.numbers) >= set(before.numbers)
            assert {str(node) for node in before.nodes if node.more} <= set(map(str, after.nodes))
            assert {edge.then for edge in before.edges if edge.then} <= {
                edge.then for edge in after.edges
            }


def test_the_fingerprint_covers_all_that_decides_a_run(ask):
    world = next(
        one for one in WORLDS if one.more_levels and one.scatter and one.entities[0].whenever
    )
    first, *others = world.entities
    variants = [
        world,
        replace(world, wrap=not world.wrap),
        replace(world, turns="ordered" if world.turns == "shuffled" else "shuffled"),
        replace(world, scatter=()),
        replace(world, more_levels=()),
        replace(world, numbers=[replace(number, start=5) for number in world.numbers]),
        replace(world, entities=[replace(first, whenever=()), *others]),
    ]
    prints = [ask("edit", one, {"edit": "none"})["fingerprint"] for one in variants]
    assert len(set(prints)) == len(variants)
    assert ask("edit", replace(world, name="Other"), {"edit": "none"})["fingerprint"] == prints[0]
