import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from tests.support.strategies import random_fortress

keys = st.lists(st.sampled_from([*"UDLR.", None]), max_size=12)


@given(st.integers(0, 10**6), keys, keys, keys)
def test_a_run_that_is_restored_goes_on_as_an_unbroken_one(number, before, detour, after):
    world = random_fortress(number)
    unbroken, broken = (fortress.Simulation(world, number) for _ in range(2))
    for key in before:
        unbroken.step(key)
        broken.step(key)
    snapshot = broken.snapshot()
    for key in detour:
        broken.step(key)
    other = fortress.Simulation(world, random.Random(number).random().hex())
    for resumed in (broken, other):
        assert resumed.restore(snapshot) == unbroken.frame
        assert resumed.seed == unbroken.seed
    others = [broken, other, broken.copy(), pickle.loads(pickle.dumps(broken))]
    for key in after:
        assert [one.step(key) for one in others] == [unbroken.step(key)] * len(others)
    for one in others:
        assert (one.visited, one.last_edges) == (unbroken.visited, unbroken.last_edges)


def test_a_snapshot_of_another_fortress_is_refused():
    snapshot = fortress.Simulation(fortress.example("crates")).snapshot()
    with pytest.raises(ValueError, match="another fortress"):
        fortress.Simulation(fortress.example("Guard Dog")).restore(snapshot)
