"""Steps many worlds of one fortress, compiled: a key in, an observation and a reward out."""

from enum import IntEnum, auto
from typing import NamedTuple

from fortress.engine.kernel.cells import x_of, y_of
from fortress.engine.kernel.jit import entry_point, inlined
from fortress.engine.kernel.layout import (
    KEYS,
    NOBODY,
    Goal,
    Record,
    Status,
    Table,
    World,
    record,
)
from fortress.engine.kernel.senses import needs_key, oldest_other
from fortress.engine.kernel.stepper import advance, restart

MOST_COUNTED = 255


class Order(IntEnum):
    """What the next call does with a world, before it observes it."""

    STEP = 0
    RESTART = auto()
    HOLD = auto()


EPISODE = record(
    order="i8",  # the call sets it back to STEP
    seed="u8",
    progress="f8",  # toward the win goal, from 0 to 1
    reward="f8",
    terminated="?",
    truncated="?",
)
TERMS = record(most_ticks="i8", shaping="f8")


class Arena(NamedTuple):
    worlds: World  # but for the program, each part has one more axis in front: [world]
    episodes: Table  # [world]
    terms: Record
    seats: Table  # [entity]: which of a world's actions it follows
    first_population: Table  # [entity]
    actions: Table  # [world, seat]: the number of a key


@entry_point
def step_all(arena: Arena, observations: Table) -> None:
    """`observations` is [world, plane, y, x], and must come with its walls and nothing else."""
    worlds = arena.worlds
    for at in range(len(arena.episodes)):
        # Here, since numba cannot return a world from a function.
        world = World(
            worlds.program,
            worlds.run[at],
            worlds.instances[at],
            worlds.order[at],
            worlds.cells[at],
            worlds.oldest[at],
            worlds.rows[at],
            worlds.population[at],
            worlds.keys[at],
            worlds.events[at],
            worlds.visited_nodes[at],
            worlds.visited_edges[at],
        )
        episode = arena.episodes[at]
        if episode.order != Order.HOLD:
            _step(world, arena, episode, arena.actions[at])
        episode.order = Order.STEP.value
        _observe(world, observations[at])


@inlined
def _step(world: World, arena: Arena, episode: Record, actions: Table) -> None:
    afresh = episode.order == Order.RESTART
    if afresh:
        restart(world, episode.seed)
    for entity in range(len(world.keys)):
        world.keys[entity] = KEYS[actions[arena.seats[entity]]]
    _run_to_next_key(world, arena.terms.most_ticks, not afresh)
    _judge(world, arena, episode, afresh)


@inlined
def _run_to_next_key(world: World, most_ticks: int, has_key: bool) -> None:
    run = world.run
    while (
        run.status == Status.RUNNING and run.tick < most_ticks and (has_key or not needs_key(world))
    ):
        advance(world, 1)
        has_key = False


@inlined
def _judge(world: World, arena: Arena, episode: Record, afresh: bool) -> None:
    """A run that is over before its first key ends its episode at the first step."""
    status, progress = world.run.status, _progress(world, arena.first_population)
    outcome = (status == Status.WON) - (status == Status.LOST)
    gain = outcome + arena.terms.shaping * (progress - episode.progress)
    episode.reward = 0 if afresh or episode.terminated else gain
    episode.progress = progress
    episode.terminated = not afresh and status != Status.RUNNING
    episode.truncated = (
        not (afresh or episode.terminated) and world.run.tick >= arena.terms.most_ticks
    )


@inlined
def _progress(world: World, first_population: Table) -> float:
    total = 0.0
    for term in world.program.win:
        match term.kind:
            case Goal.NO:
                total += max(
                    0.0, 1 - world.population[term.target] / max(first_population[term.target], 1)
                )
            case Goal.ANY:
                total += world.population[term.target] > 0
            case Goal.TICKS:
                total += min(1.0, world.run.tick / term.n)
            case Goal.ALL:
                total += _placed(world, term) / max(world.population[term.target], 1)
    return total / max(len(world.program.win), 1)


@inlined
def _placed(world: World, term: Record) -> int:
    count = 0
    for position in range(world.run.listed):
        me = world.instances[world.order[position]]
        count += me.entity == term.target and oldest_other(world, me, term.on, me.cell) != NOBODY
    return count


@inlined
def _observe(world: World, planes: Table) -> None:
    for position in range(world.run.listed):
        me = world.instances[world.order[position]]
        place = 1 + me.entity, y_of(me.cell), x_of(me.cell)
        planes[place] += planes[place] < MOST_COUNTED
