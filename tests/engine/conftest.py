from dataclasses import asdict, replace

import pytest

import fortress
from scripts.browser_engine import browser_engine


def run_in_python(world, seed, ticks, inputs):
    frames = list(fortress.run(world, seed, ticks, inputs=inputs))
    # Once more by hand, for the visits, which frames do not carry.
    simulation, keys = fortress.Simulation(world, seed), iter(inputs or "")
    for frame in frames[:-1]:
        simulation.step(next(keys, None) if frame.needs_key else None)
    nodes, edges = map(len, simulation.visited)
    return {"frames": list(map(asdict, frames)), "visited": {"nodes": nodes, "edges": edges}}


@pytest.fixture(scope="session")
def ask():
    with browser_engine() as ask:
        yield ask


@pytest.fixture(scope="session")
def engines(ask):
    """Each takes a fortress, a seed, ticks, keys and rules, and gives its frames and visits."""

    def run_in_node(world, seed, ticks, inputs):
        return ask("run", world, {"seed": seed, "ticks": ticks, "inputs": inputs})

    def under_rules(run):
        return lambda world, seed, ticks, inputs, rules=None: run(
            replace(world, rules=rules or world.rules), seed, ticks, inputs
        )

    return {"Python": under_rules(run_in_python), "TypeScript": under_rules(run_in_node)}
