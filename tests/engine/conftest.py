from dataclasses import asdict, replace

import pytest

import fortress
from scripts.browser_engine import browser_engine


def run_in_python(world, seed, ticks, inputs, level=1, numbers=None, settings=()):
    start = {"level": level, "numbers": numbers}
    frames = list(fortress.run(world, seed, ticks, inputs=inputs, settings=settings, **start))
    if settings:  # which a Simulation is not given here
        return {"frames": list(map(asdict, frames))}
    # Once more by hand, for the visits, which frames do not carry.
    simulation, keys = fortress.Simulation(world, seed, **start), iter(inputs or "")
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

    def run_in_node(world, seed, ticks, inputs, level=1, numbers=None, settings=()):
        starts = list((numbers or {}).items())
        run = {"seed": seed, "inputs": inputs, "level": level, "starts": starts}
        result = ask("run", world, {**run, "ticks": ticks, "settings": settings})
        return {"frames": result["frames"]} if settings else result

    def under_rules(run):
        return lambda world, seed, ticks, inputs, rules=None, **more: run(
            replace(world, rules=rules or world.rules), seed, ticks, inputs, **more
        )

    return {"Python": under_rules(run_in_python), "TypeScript": under_rules(run_in_node)}
