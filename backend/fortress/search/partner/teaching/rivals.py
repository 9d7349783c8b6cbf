"""Lets a taught entity join its teacher, with the rest of the cast treating the two alike."""

from collections import deque
from dataclasses import replace
from itertools import chain, count

from fortress.engine.codes import StatusCode
from fortress.model.characters import FLOOR
from fortress.model.checks.validation import find_errors
from fortress.model.comments import entity_without_comments
from fortress.model.edits.importing import rebind, spare_glyphs
from fortress.model.edits.machines import pruned
from fortress.model.entity import Entity
from fortress.model.fortress import RANDOM_SEED, Fortress, Placement
from fortress.model.rules import Node
from fortress.model.vocabulary import AUTOMATIC_COLOURS, LIMITS
from fortress.search.partner.breeding.mutations import on_touch
from fortress.search.partner.judging.goals import can_be_won, fatal_meetings
from fortress.search.partner.judging.trials import Trials
from fortress.search.partner.teaching.races import as_race, flag_in
from fortress.search.partner.teaching.twins import with_rules_about_rival

_HEAD_START = 2  # steps from its teacher
_MOST_DETOUR = 4  # more steps than that to an empty cell, and it shares its teacher's
_IDLE_RUNS, _IDLE_TICKS = 20, 1000
_MOST_HELP = 0.1  # the share of runs that a player who never moves may newly win
_ALIKE = "The cast treats a rival as it does you."
_NO_RACE = "No score is kept between the two of you."
_NO_ROOM = "It cannot join as a rival, since this draft has no room for one."
_HELPS = "It cannot join as a rival, since it would win this game for a player who never moves."


def with_rival(world: Fortress, taught: Entity, trials: Trials) -> tuple[Fortress | None, str]:
    """It is the last of the cast. Also says how the game then goes, or why it cannot join."""
    teacher = taught.glyph
    if refusal := _refusal(world, teacher):
        return None, refusal
    far = world.width + world.height
    cell = _starting_cell(world, teacher)
    if cell is None:
        return None, _NO_ROOM
    rival = _rival(world, taught)
    cast = [
        one
        if one.glyph in (teacher, flag_in(world))
        else with_rules_about_rival(one, teacher, rival.glyph, far)
        for one in world.entities
    ]
    instances = *world.instances, Placement(rival.glyph, *cell)
    joined = replace(world, entities=(*cast, rival), instances=instances)
    joined, rules = as_race(joined, teacher, far)
    if any(find_errors(joined)):
        return None, _NO_ROOM
    if _wins_for_the_idle(joined, world, trials):
        return None, _HELPS
    return joined, f"{_ALIKE} {rules or _NO_RACE}"


def _refusal(world: Fortress, teacher: str) -> str:
    """A copy of a rule about a score, a win or a loss would have the rival play for the player."""
    if world.more_levels:
        return "It cannot join as a rival, since this draft has several levels."
    if all(placed.glyph != teacher for placed in world.instances) and world.scatter:
        return "It cannot join as a rival, since the player has no place on the map."
    for entity in world.entities:
        if entity.version > 1 and teacher in (entity.glyph, *entity.mentions):
            return (
                f"It cannot join as a rival, since {entity.label} has rules that two cannot share."
            )
    return ""


def _starting_cell(world: Fortress, teacher: str) -> tuple[int, int] | None:
    """A short walk from its teacher, so that both face the same prizes and the same dangers."""
    start = next((one for one in world.instances if one.glyph == teacher), world.instances[0])
    cast = {one.glyph: one for one in world.entities}
    solid = {(one.x, one.y) for one in world.instances if cast[one.glyph].solid}
    movers = {(one.x, one.y) for one in world.instances if cast[one.glyph].moves}
    taken = {(one.x, one.y) for one in world.instances}
    steps = {(start.x, start.y): 0}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for cell in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
            if world.map[cell[1]][cell[0]] == FLOOR and cell not in solid and cell not in steps:
                steps[cell] = steps[x, y] + 1
                queue.append(cell)

    def oddness(cell: tuple[int, int]) -> int:
        if steps[cell] == 0:
            return _MOST_DETOUR
        # On a prize, it would score before it had moved.
        return abs(steps[cell] - _HEAD_START) + (len(steps) if cell in taken else 0)

    barred = solid | (movers - {(start.x, start.y)})
    return min((cell for cell in steps if cell not in barred), key=oddness, default=None)


def _rival(world: Fortress, taught: Entity) -> Entity:
    glyph = next(spare_glyphs(world.labels()))
    colours = world.colours()
    colour = next((c for c in AUTOMATIC_COLOURS if c not in colours.values()), AUTOMATIC_COLOURS[0])
    sprite = taught.sprite and replace(taught.sprite, colours=(colour, *taught.sprite.colours[1:]))
    usual = f"Rival {taught.name}"[: LIMITS.name - 3].strip()
    names = chain([usual], (f"{usual} {number}" for number in count(2)))
    name = next(name for name in names if name not in world.labels().values())
    # The meeting that loses its teacher the game is the end of it.
    if catchers := [one for one, victim in fatal_meetings(world) if victim == taught.glyph]:
        taught = on_touch(taught, catchers, Node("die"))
    glyphs = {one: one for one in colours} | {taught.glyph: glyph}
    rival = rebind(entity_without_comments(pruned(taught)), glyphs)
    return replace(rival, name=name, colour=colour, sprite=sprite)


def _wins_for_the_idle(joined: Fortress, world: Fortress, trials: Trials) -> bool:
    if not can_be_won(world):
        return False
    seeds = trials.fresh_seeds(_IDLE_RUNS)
    before, after = (
        trials.sample(one, seeds, _IDLE_TICKS, ".").tally.runs["status"] == StatusCode.WON
        for one in (world, joined)
    )
    on_own_seed = world.seed != RANDOM_SEED and after[0] and not before[0]
    return bool(on_own_seed or after.mean() - before.mean() > _MOST_HELP)
