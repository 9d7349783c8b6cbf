"""The game of tag: who steers where, who is caught, and whose program is passed on."""

import math
from typing import NamedTuple

from fortress.compiling.jit import compiled, entry_point, inlined
from fortress.compiling.records import NOBODY, Record, Table, record
from fortress.compiling.stream import below
from fortress.lab.kernel.maths import direction, happens, uniform, wrapped
from fortress.lab.kernel.programs import draw_program, evaluate, mutate

PREY_SPEED = 1.0
PREY_SIGHT = 30.0  # also the unit of a program's inputs
CAPTURE = 3.0

RULES = record(
    side="f8",
    mutation="f8",
    predator_speed="f8",
    predator_sight="f8",
    starvation="i8",
    survival_reward="i8",
    selection="?",
)
# Both are summed since they were last cleared. An error is in radians.
STATE = record(stream="u8", captures="i8")
ERROR = record(total="f8", count="i8")
AGENT = record(
    x="f8",
    y="f8",
    heading="f8",
    timer="i8",  # steps since it caught, or since it was rewarded
    age="i8",  # steps since it was given its program
    enemy="i8",  # the nearest
    gap="f8",  # to that one, squared
)


class Team(NamedTuple):
    agents: Table
    programs: Table
    error: Record


class Arena(NamedTuple):
    rules: Record
    state: Record
    predators: Team
    prey: Team
    stack: Table


@entry_point
def start(arena: Arena) -> None:
    for team in (arena.predators, arena.prey):
        for number in range(len(team.agents)):
            _drop(arena, team.agents[number])
            draw_program(arena.state, team.programs[number])


@entry_point
def advance(arena: Arena, steps: int) -> None:
    rules = arena.rules
    for _ in range(steps):
        _find_enemies(arena)
        _capture(arena)
        _steer(arena, arena.predators, arena.prey, rules.predator_sight, 0.0)
        _steer(arena, arena.prey, arena.predators, PREY_SIGHT, math.pi)
        _move(arena, arena.predators, rules.predator_speed)
        _move(arena, arena.prey, PREY_SPEED)
        _starve(arena)
        _reward(arena)


@inlined
def _find_enemies(arena: Arena) -> None:
    predators = arena.predators.agents
    prey = arena.prey.agents
    side = arena.rules.side
    for number in range(len(prey)):
        prey[number].gap = math.inf
    for hunter in range(len(predators)):
        me = predators[hunter]
        x = me.x
        y = me.y
        least = math.inf
        nearest = NOBODY
        for number in range(len(prey)):
            it = prey[number]
            dx, dy = abs(it.x - x), abs(it.y - y)
            dx, dy = min(dx, side - dx), min(dy, side - dy)
            gap = dx * dx + dy * dy
            if gap < least:
                least = gap
                nearest = number
            if gap < it.gap:
                it.gap = gap
                it.enemy = hunter
        me.gap = least
        me.enemy = nearest


@inlined
def _capture(arena: Arena) -> None:
    """Whoever was after a prey that has been caught sees nothing in this step."""
    predators, prey = arena.predators, arena.prey
    for hunter in range(len(predators.agents)):
        me = predators.agents[hunter]
        if me.gap > CAPTURE * CAPTURE:
            continue
        caught = me.enemy
        arena.state.captures += 1
        me.timer = 0
        _pass_on(arena, predators, hunter, NOBODY)
        _pass_on(arena, prey, NOBODY, caught)
        _drop(arena, prey.agents[caught])
        for other in range(len(predators.agents)):
            if predators.agents[other].enemy == caught:
                predators.agents[other].gap = math.inf


@compiled
def _steer(arena: Arena, team: Team, enemies: Team, sight: float, ideal: float) -> None:
    """`ideal` is the best heading, as an angle from the enemy's bearing."""
    side = arena.rules.side
    for number in range(len(team.agents)):
        me = team.agents[number]
        if me.gap > sight * sight:
            continue
        it = enemies.agents[me.enemy]
        dx, dy = _shorter_way(it.x - me.x, side), _shorter_way(it.y - me.y, side)
        cos, sin = direction(me.heading)
        ahead, left = (dx * cos + dy * sin) / PREY_SIGHT, (dy * cos - dx * sin) / PREY_SIGHT
        turn = evaluate(team.programs[number], ahead, left, arena.stack)
        me.heading = wrapped(me.heading + turn)
        team.error.total += abs(wrapped(turn - math.atan2(left, ahead) - ideal))
        team.error.count += 1


@inlined
def _move(arena: Arena, team: Team, speed: float) -> None:
    side = arena.rules.side
    for number in range(len(team.agents)):
        me = team.agents[number]
        cos, sin = direction(me.heading)
        me.x, me.y = _around(me.x + speed * cos, side), _around(me.y + speed * sin, side)
        me.timer += 1
        me.age += 1


@inlined
def _starve(arena: Arena) -> None:
    for number in range(len(arena.predators.agents)):
        if 0 < arena.rules.starvation <= arena.predators.agents[number].timer:
            arena.predators.agents[number].timer = 0
            _pass_on(arena, arena.predators, NOBODY, number)


@inlined
def _reward(arena: Arena) -> None:
    for number in range(len(arena.prey.agents)):
        if 0 < arena.rules.survival_reward <= arena.prey.agents[number].timer:
            arena.prey.agents[number].timer = 0
            _pass_on(arena, arena.prey, number, NOBODY)


@compiled
def _pass_on(arena: Arena, team: Team, parent: int, heir: int) -> None:
    """Whichever is NOBODY is drawn by lot. Without selection, both are."""
    state = arena.state
    selection = arena.rules.selection
    size = len(team.agents)
    parent = parent if selection and parent != NOBODY else below(state, size)
    heir = heir if selection and heir != NOBODY else below(state, size)
    team.programs[heir] = team.programs[parent]
    if happens(state, arena.rules.mutation):
        mutate(state, team.programs[heir])
    team.agents[heir].timer = team.agents[heir].age = 0


@inlined
def _drop(arena: Arena, agent: Record) -> None:
    state = arena.state
    side = arena.rules.side
    agent.x, agent.y = uniform(state, 0.0, side), uniform(state, 0.0, side)
    agent.heading = uniform(state, -math.pi, math.pi)
    agent.gap = math.inf
    agent.timer = agent.age = 0


@inlined
def _shorter_way(offset: float, side: float) -> float:
    if 2 * offset > side:
        return offset - side
    return offset + side if 2 * offset < -side else offset


@inlined
def _around(place: float, side: float) -> float:
    if place >= side:
        return place - side
    return place + side if place < 0 else place
