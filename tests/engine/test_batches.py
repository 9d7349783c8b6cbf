from dataclasses import fields

import numpy as np
import pytest

import fortress
from tests.support.strategies import random_fortress
from tests.support.texts import ONE_CRATE, POND, filled_map


def test_each_outcome_is_that_of_a_single_run():
    worlds, seeds = [random_fortress(number) for number in range(40)], [5, "five", 2**64 - 1]
    result = fortress.evaluate(worlds, seeds, ticks=25)
    for (row, column), end in np.ndenumerate(result.ends):
        world = worlds[row]
        simulation = fortress.Simulation(world, seeds[column])
        *_, last = (simulation.step() for _ in range(25))
        nodes = sum(len(entity.nodes) for entity in world.entities)
        edges = sum(len(entity.edges) for entity in world.entities)
        assert end == last.status
        assert result.ticks[row, column] == last.tick
        assert result.population[row, column] == len(last.instances)
        assert result.node_coverage[row, column] == len(simulation.visited.nodes) / nodes
        covered = len(simulation.visited.edges) / edges if edges else 1
        assert result.edge_coverage[row, column] == covered


def test_an_instance_that_is_taken_before_its_turn_has_none():
    world = fortress.parse("a\n-- NODES --\n0: take a\n" + filled_map("a", 6, 3))
    # Of four, the first and third act; of those two, the first; then it acts alone.
    assert fortress.evaluate([world], [0], ticks=3).turns.tolist() == [[2 + 1 + 1]]


def test_threads_change_nothing():
    worlds = [fortress.parse(POND), fortress.parse(ONE_CRATE)]
    one, many = (fortress.evaluate(worlds, range(1201), threads=n) for n in (1, 3))
    assert one.turns.shape == (2, 1201)
    for field in fields(one):
        np.testing.assert_array_equal(getattr(one, field.name), getattr(many, field.name))


def test_rules_override_the_fortress():
    world = fortress.parse(POND)
    result = fortress.evaluate([world], [4], ticks=40, rules="classic")
    *_, classic = fortress.run(world, 4, 40, rules="classic")
    *_, online = fortress.run(world, 4, 40)
    assert result.population[0, 0] == len(classic.instances) != len(online.instances)


def test_an_empty_batch_has_empty_arrays():
    assert fortress.evaluate([], range(3)).turns.shape == (0, 3)
    assert fortress.evaluate([fortress.parse(POND)], []).node_coverage.shape == (1, 0)


@pytest.mark.parametrize(
    ("worlds", "seeds", "advice"),
    [(fortress.parse(POND), [1], r"\[world\]"), ([], 10, "range"), (["a.txt"], [1], "load")],
)
def test_a_slip_in_the_call_names_its_fix(worlds, seeds, advice):
    with pytest.raises(TypeError, match=advice):
        fortress.evaluate(worlds, seeds)


@pytest.mark.parametrize(
    "fault", [{"seeds": "abc"}, {"seeds": [1.5]}, {"ticks": -1}, {"threads": 0}, {"rules": "x"}]
)
def test_bad_arguments_are_refused(fault):
    with pytest.raises((TypeError, ValueError)):
        fortress.evaluate([fortress.parse(POND)], **{"seeds": [1], **fault})
