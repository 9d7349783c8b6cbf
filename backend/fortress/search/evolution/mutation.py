"""Algorithm 1 of the first paper, and the form that its authors give it for MAP-Elites."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from fortress.search.evolution.drawing import edges_into
from fortress.search.evolution.genome import (
    DESTINATION,
    SOURCE,
    Genome,
    Machine,
    Numbers,
    keeping,
    wired,
)
from fortress.search.evolution.space import Space

_COIN = 0.5


def mutate_a_little(space: Space, rng: Generator, parent: Genome) -> Genome:
    """Nodes change one at a time, and those that are cut off go."""
    machines = list(parent.machines)
    for entity in _tosses(rng, len(machines)):
        machines[entity] = _change_nodes(space, rng, machines[entity], several=False)
    child = _finish(space, rng, machines, parent.placements)
    pairs = zip(child.machines, parent.machines, strict=True)
    return child._replace(machines=tuple(new if new is old else _pruned(new) for new, old in pairs))


def mutate_a_lot(space: Space, rng: Generator, parent: Genome) -> Genome:
    """The node coin is tossed once, and may change many nodes."""
    machines = list(parent.machines)
    if (entity := next(_tosses(rng, len(machines)), None)) is not None:
        machines[entity] = _change_nodes(space, rng, machines[entity], several=True)
    return _finish(space, rng, machines, parent.placements)


def _finish(space: Space, rng: Generator, machines: list[Machine], placements: Numbers) -> Genome:
    for entity in _tosses(rng, len(machines)):
        machines[entity] = _change_an_edge(space, rng, machines[entity])
    for adds in _tosses(rng, 2):
        if adds and len(placements) < space.blank.population_cap:
            placements = np.concatenate([placements, space.draw_placements(rng, 1)])
        elif not adds and len(placements):
            placements = np.delete(placements, _below(rng, len(placements)), axis=0)
    return Genome(tuple(machines), placements)


def _change_nodes(space: Space, rng: Generator, machine: Machine, *, several: bool) -> Machine:
    nodes, edges = machine
    size = len(nodes)
    spare = space.most_nodes - len(nodes)

    def how_many(most: int) -> int:
        """From 1 up, with k weighted 1/k."""
        weights = (1 / np.arange(1, (most if several else 1) + 1)).cumsum()
        return 1 + int(weights.searchsorted(rng.random() * weights[-1]))

    match _below(rng, 3):
        case 0 if size > 1:
            return keeping(machine, rng.permutation(size) >= how_many(size - 1))
        case 1 if spare:
            grown = np.concatenate([nodes, space.draw_nodes(rng, how_many(spare), nodes)])
            ways_in = edges_into(
                space, rng, np.arange(size, len(grown), dtype=np.int16), len(grown)
            )
            return wired(grown, np.concatenate([edges, ways_in]))
        case 2:
            # With few actions to spare, the chosen nodes swap theirs.
            chosen = rng.permutation(size)[: how_many(size)]
            fresh = space.draw_nodes(rng, len(chosen), nodes)
            altered = nodes.copy()
            altered[chosen] = np.concatenate([fresh, nodes[chosen[::-1]]])[: len(chosen)]
            return Machine(altered, edges)
    return machine


def _change_an_edge(space: Space, rng: Generator, machine: Machine) -> Machine:
    nodes, edges = machine
    match _below(rng, 3):
        case 0 if len(edges) > 1:
            return Machine(nodes, np.delete(edges, _below(rng, len(edges)), axis=0))
        case 1:
            ends = rng.integers(len(nodes), size=(2, 1), dtype=np.int16)
        case 2 if len(edges):
            ends = edges[_below(rng, len(edges)), [SOURCE, DESTINATION], np.newaxis]
        case _:
            return machine
    return wired(nodes, np.concatenate([edges, space.draw_edges(rng, *ends)]))


def _pruned(machine: Machine) -> Machine:
    while True:
        edges = machine.edges
        reached = np.zeros(len(machine.nodes), np.bool)
        reached[edges[edges[:, SOURCE] != edges[:, DESTINATION], DESTINATION]] = reached[0] = True
        if reached.all():
            return machine
        machine = keeping(machine, reached)


def _tosses(rng: Generator, choices: int) -> Iterator[int]:
    """A random choice for each time in a row that the coin comes up."""
    while rng.random() < _COIN:
        yield _below(rng, choices)


def _below(rng: Generator, count: int) -> int:
    return int(rng.random() * count)  # several times quicker than Generator.integers
