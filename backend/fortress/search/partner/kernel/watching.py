"""Runs a fortress, and counts what its entities do to each other."""

from enum import IntEnum, auto
from typing import NamedTuple

from fortress.engine.kernel.jit import entry_point, inlined
from fortress.engine.kernel.layout import (
    NOBODY,
    Action,
    Condition,
    Event,
    Record,
    Status,
    Table,
    World,
    record,
)
from fortress.engine.kernel.stepper import advance, restart


class Meeting(IntEnum):
    """After the kinds of event, the other ways in which one entity can meet another."""

    TOUCHED = len(Event)
    WAS_NEXT_TO = auto()
    WAS_WITHIN = auto()
    # It died or changed at the other's touch. This sums up those before it, and is no interaction.
    FELL_TO = auto()


ACTOR = record(id="i8", node="u4", last_edge="i2", entity="u2")
LIFE = record(ticks="i8", last_seen="i4", left="i4")  # ticks: summed over its instances
RUN = record(turns="i8", ticks="i4", status="i4", late_meetings="i4")

_FIRST_CONDITION, _FELL_TO = Meeting.TOUCHED.value, Meeting.FELL_TO.value


class Tally(NamedTuple):
    runs: Table  # [run]
    lives: Table  # [run, entity]
    met: Table  # [run, entity, other, kind]; where an event has no target, the other is itself
    nodes: Table  # [run, node]: visited
    edges: Table  # [run, edge]: visited
    actors: Table  # room for the instances as they were before a tick


@entry_point
def watch(world: World, streams: Table, ticks: int, most_turns: int, tally: Tally) -> None:
    """One run from each stream, which is cut short once it has taken `most_turns`."""
    run = world.run
    for number in range(len(streams)):
        restart(world, streams[number])
        summary, lives, met = tally.runs[number], tally.lives[number], tally.met[number]
        while run.status == Status.RUNNING and run.tick < ticks and run.turns < most_turns:
            _note_actors(world, tally.actors)
            advance(world, 1)
            meetings = _count_events(world, tally.actors, met)
            summary.late_meetings += meetings * (2 * run.tick > ticks)
            _count_lives(world, lives)
        summary.turns, summary.ticks = run.turns, run.tick
        summary.status = run.status
        _note_visits(world, tally.nodes[number], tally.edges[number], met)


@inlined
def _note_actors(world: World, actors: Table) -> None:
    """An event names its actor by id alone, and by the end of the tick that may be gone."""
    for position in range(world.run.listed):
        me, actor = world.instances[world.order[position]], actors[position]
        actor.id, actor.node, actor.last_edge, actor.entity = (
            me.id,
            me.node,
            me.last_edge,
            me.entity,
        )


@inlined
def _count_events(world: World, actors: Table, met: Table) -> int:
    """Returns how many were between two entities."""
    meetings = position = 0
    for number in range(world.run.events):
        event = world.events[number]
        while actors[position].id != event.actor:  # both are oldest first
            position += 1
        actor = actors[position]
        node = world.program.nodes[actor.node]
        aimed = event.target != NOBODY and node.action != Action.CLONE
        other = node.target if aimed else actor.entity
        met[actor.entity, other, event.kind] += 1
        meetings += other != actor.entity
        if event.kind == Event.DIED or event.kind == Event.TRANSFORMED:
            _blame(world, actor, met, 1)
        elif event.kind == Event.TOOK and event.target < event.actor:
            victim = _older_actor(actors, position, event.target)
            # It was taken as it died, which is one catch and not two.
            if world.program.nodes[victim.node].action == Action.DIE:
                _blame(world, victim, met, -1)
    return meetings


@inlined
def _older_actor(actors: Table, position: int, id_: int) -> Record:
    """The one with this id, among those before a position."""
    low, high = 0, position
    while low < high:
        middle = (low + high) // 2
        if actors[middle].id < id_:
            low = middle + 1
        else:
            high = middle
    return actors[low]


@inlined
def _blame(world: World, actor: Record, met: Table, count: int) -> None:
    if actor.last_edge != NOBODY:
        edge = world.program.edges[actor.last_edge]
        if edge.condition <= Condition.NEXTTO:
            met[actor.entity, edge.target, _FELL_TO] += count


@inlined
def _count_lives(world: World, lives: Table) -> None:
    for entity in range(len(lives)):
        life = lives[entity]
        life.left = world.population[entity]
        life.ticks += life.left
        if life.left:
            life.last_seen = world.run.tick


@inlined
def _note_visits(world: World, nodes: Table, edges: Table, met: Table) -> None:
    program, entity = world.program, 0
    for number in range(len(nodes)):
        if entity + 1 < len(program.entities) and program.entities[entity + 1].first_node == number:
            entity += 1
        nodes[number] = world.visited_nodes[number]
        for way in range(program.nodes[number].first_edge, program.nodes[number].end_edge):
            edge = program.edges[way]
            edges[way] = world.visited_edges[way]
            if edges[way] and edge.condition <= Condition.WITHIN:
                met[entity, edge.target, _FIRST_CONDITION + edge.condition] = 1
