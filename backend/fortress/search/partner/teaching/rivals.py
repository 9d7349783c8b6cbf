"""Lets a taught entity join its teacher, with the rest of the cast treating the two alike."""

import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from fortress.engine.codes import StatusCode
from fortress.model.characters import FLOOR
from fortress.model.checks.validation import find_errors
from fortress.model.comments import entity_without_comments
from fortress.model.edits.importing import spare_glyphs
from fortress.model.edits.machines import pruned
from fortress.model.entity import Entity
from fortress.model.fortress import RANDOM_SEED, Fortress, Level, Placement, Scatter
from fortress.model.phrases import Action, Condition
from fortress.model.prose.wording import listed
from fortress.model.rules import Node, Rule
from fortress.model.vocabulary import AUTOMATIC_COLOURS, LIMITS, Effect
from fortress.search.partner.breeding.mutations import on_touch
from fortress.search.partner.judging.goals import can_be_won, meetings_in_goal
from fortress.search.partner.judging.levels import swapped
from fortress.search.partner.judging.trials import Trials
from fortress.search.partner.teaching.counterparts import Counterparts
from fortress.search.partner.teaching.races import as_race, flag_in
from fortress.search.partner.teaching.twins import with_rules_about_rival

_HEAD_START = 2  # steps from its teacher
_MOST_DETOUR = 4  # more steps than that to an empty cell, and it shares its teacher's
_IDLE_RUNS, _IDLE_TICKS = 20, 1000
_MOST_IDLE_LEVELS = 3
_MOST_HELP = 0.1  # the share of runs that a player who never moves may newly win
_ALIKE = "The cast treats a rival as it does you."
_NO_RACE = "No score is kept between the two of you."
_NO_ROOM = "It cannot join as a rival, since this draft has no room for one."
_MAKES_A_PLAYER = "It cannot join as a rival, since the {} that it makes would follow your keys."
_HELPS = "It cannot join as a rival, since it would win this game for a player who never moves."


def with_rival(
    world: Fortress, taught: Entity, rng: random.Random, played: Sequence[int]
) -> tuple[Fortress | None, str]:
    """It is the last of the cast. Also says how the game then goes, or why it cannot join.

    `played` has the level of each replay.
    """
    teacher = taught.glyph
    made = map(world.entity, sorted(taught.targets(Effect.CREATES) - {teacher}))
    if player := next((one for one in made if one.playable), None):
        return None, _MAKES_A_PLAYER.format(player.label)
    pair = Counterparts(world, teacher, next(spare_glyphs(world.labels())))
    joined = _with_starts(world, pair)
    if joined is None:
        return None, _NO_ROOM
    far = max(level.width + level.height for level in world.levels)
    cast = [
        one if one.glyph in (teacher, flag_in(world)) else with_rules_about_rival(one, pair, far)
        for one in world.entities
    ]
    numbers = *world.numbers, *pair.numbers
    joined = replace(joined, entities=(*cast, _rival(world, taught, pair)), numbers=numbers)
    joined, race = as_race(joined, teacher, far)
    if any(find_errors(joined)):
        return None, _NO_ROOM
    levels = list(dict.fromkeys(played))[:_MOST_IDLE_LEVELS]
    if any(_wins_for_the_idle(joined, world, Trials(rng, math.inf, level=n)) for n in levels):
        return None, _HELPS
    own = f"It has its own {listed(list(pair.names))}." if pair.names else ""
    return joined, " ".join(filter(None, [_ALIKE, own, race, "" if own or race else _NO_RACE]))


def _with_starts(world: Fortress, pair: Counterparts) -> Fortress | None:
    """With the rival in every level, or None if there is no room in one."""
    lines = [line.glyph for line in world.scatter]
    placed = (one.glyph for level in world.levels for one in level.instances)
    if pair.teacher in lines and pair.teacher not in placed:
        scatter = list(world.scatter)
        scatter.insert(lines.index(pair.teacher) + 1, Scatter(pair.rival, 1))
        return replace(world, scatter=tuple(scatter))
    levels = []
    for level in world.levels:
        teachers = (one for one in level.instances if one.glyph == pair.teacher)
        start = next(chain(teachers, level.instances), None)
        cell = start and _starting_cell(world, level, start)
        if not start or not cell:
            return None
        rival = Placement(pair.rival, *cell, facing=start.facing)
        levels.append(replace(level, instances=(*level.instances, rival)))
    return world.with_levels(levels)


def _starting_cell(world: Fortress, level: Level, start: Placement) -> tuple[int, int] | None:
    """A short walk from its teacher, so that both face the same prizes and the same dangers."""
    cast = {one.glyph: one for one in world.entities}
    solid = {(one.x, one.y) for one in level.instances if cast[one.glyph].solid}
    movers = {(one.x, one.y) for one in level.instances if cast[one.glyph].moves}
    taken = {(one.x, one.y) for one in level.instances}
    steps = {(start.x, start.y): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for cell in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
            if level.map[cell[1]][cell[0]] == FLOOR and cell not in solid and cell not in steps:
                steps[cell] = steps[x, y] + 1
                queue.append(cell)

    def oddness(cell: tuple[int, int]) -> int:
        if steps[cell] == 0:
            return _MOST_DETOUR
        # On a prize, it would score before it had moved.
        return abs(steps[cell] - _HEAD_START) + (len(steps) if cell in taken else 0)

    barred = solid | (movers - {(start.x, start.y)})
    return min((cell for cell in steps if cell not in barred), key=oddness, default=None)


def _rival(world: Fortress, taught: Entity, pair: Counterparts) -> Entity:
    colours = world.colours()
    colour = next((c for c in AUTOMATIC_COLOURS if c not in colours.values()), AUTOMATIC_COLOURS[0])
    sprite = taught.sprite and replace(taught.sprite, colours=(colour, *taught.sprite.colours[1:]))
    usual = f"Rival {taught.name}"[: LIMITS.name - 3].strip()
    names = chain([usual], (f"{usual} {number}" for number in count(2)))
    name = next(name for name in names if name not in world.labels().values())
    # The meeting that loses its teacher the game is the end of it.
    catchers = [one for one, victim in meetings_in_goal(world) if victim == taught.glyph]
    if world.rules == "online":
        caught = (Rule((Condition("touch", one),), (Action("die"),)) for one in catchers)
        taught = replace(taught, whenever=(*taught.whenever, *caught))
    elif catchers:
        taught = on_touch(taught, catchers, Node("die"))
    rival = pair.rivals_machine(entity_without_comments(pruned(taught)))
    return replace(rival, name=name, colour=colour, sprite=sprite)


def _wins_for_the_idle(joined: Fortress, world: Fortress, trials: Trials) -> bool:
    if not can_be_won(world):
        return False
    seeds = trials.fresh_seeds(_IDLE_RUNS)
    before, after = (
        trials.sample(one, seeds, _IDLE_TICKS, ".").tally.runs["status"] == StatusCode.WON
        for one in (swapped(world, trials.level), swapped(joined, trials.level))
    )
    on_own_seed = world.seed != RANDOM_SEED and after[0] and not before[0]
    return bool(on_own_seed or after.mean() - before.mean() > _MOST_HELP)
