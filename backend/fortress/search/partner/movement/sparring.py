"""Evolves how one entity gets about, in many short runs against the rest of the cast."""

from dataclasses import replace
from functools import cache
from itertools import islice

from fortress.compiling.records import Table
from fortress.engine.inputs import seeded_random
from fortress.model.checks.diagnosis import diagnose
from fortress.model.checks.diagnostics import FormatError
from fortress.model.edits.behaviours import add_behaviour
from fortress.model.edits.machines import reconnected, with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.search.partner.breeding.tidying import unused
from fortress.search.partner.judging.goals import with_mortal_player
from fortress.search.partner.judging.levels import on_level, put_back, swapped
from fortress.search.partner.judging.roles import catchers_in, glyphs_in_trials
from fortress.search.partner.judging.trials import SECOND, Trials, require_triable
from fortress.search.partner.movement.bouts import Aim, judge
from fortress.search.partner.movement.gaits import gait_of
from fortress.search.partner.movement.grafting import GraftSite
from fortress.search.partner.movement.modes import Modes, Repertoire, conditions_about, evolve
from fortress.search.partner.results import Bout
from fortress.work import Work

_BUDGET = 3 * SECOND
_POPULATION, _GENERATIONS = 24, 30
_SEEDS, _FINAL_SEEDS = 6, 20
_FINALISTS = 6
_MOST_WATCHED = 4  # entities
_PRICE = 0.01  # of a mode, as a share of the score


def spar(draft: Fortress, glyph: str, quarry: str | None, seed: str, level: int = 1) -> Work[Bout]:
    """To catch more of the quarry or, with none, to live longer."""
    world = swapped(draft, level)
    require_triable(world)
    if world.entity(glyph).playable:
        label = world.entity(glyph).label
        raise ValueError(f"{label} follows the player's keys: teach it first, then let it spar")
    for absent in (one for one in (glyph, quarry) if one and one not in glyphs_in_trials(world)):
        where = on_level(world, level)
        raise ValueError(
            f"{world.entity(absent).label} never appears{where}: put one on the map first"
        )
    ring = _armed(world, glyph, quarry)
    site = _graft_site(ring.entity(glyph))
    yield 0.0
    rng = seeded_random(seed)
    aim = Aim(glyph, quarry)
    trials = Trials(rng, _BUDGET, can_lose=aim.is_at_stake(world), level=level)
    repertoire, present = _repertoire(ring, site, quarry)
    seeds = trials.fresh_seeds(_SEEDS)

    def fielding(modes: Modes) -> Fortress:
        return with_entity(ring, site.filled(repertoire, modes))

    def merit_on(seeds: Table, modes: Modes) -> float:
        if site.is_timed and (modes.rules or len(modes.actions) > 1):
            return -1
        try:
            score = aim.merit(trials, fielding(modes), seeds)
        except FormatError:  # it is past one of a fortress's limits
            return -1
        return score * (1 - _PRICE * repertoire.size(modes))

    tried: dict[Modes, float] = {}

    @cache
    def merit(modes: Modes) -> float:
        return tried.setdefault(modes, merit_on(seeds, modes)) if trials.spent < 1 else -1

    stock = list(repertoire.stock())
    founders = [present, *rng.sample(stock, len(stock))]
    for generation, _ in enumerate(evolve(rng, repertoire, founders, merit, _POPULATION)):
        yield 0.9 * max(trials.spent, generation / _GENERATIONS)
        if trials.spent == 1 or generation == _GENERATIONS:
            break
    # The best on a few seeds was partly lucky. So others choose, and yet others give the figures.
    seeds = trials.fresh_seeds(_FINAL_SEEDS)
    warnings = _kinds_of_warning(ring)
    ranked = sorted(tried, key=merit, reverse=True)
    sound = (modes for modes in ranked if _kinds_of_warning(fielding(modes)) <= warnings)
    finalists = list(islice(sound, _FINALISTS)) or [present]
    best = fielding(max(finalists, key=lambda modes: merit_on(seeds, modes)))
    bout = judge(trials, aim, world, best)
    return replace(bout, fortress=put_back(bout.fortress, draft, level))


def _kinds_of_warning(world: Fortress) -> set[str]:
    """Not their number, since each mode has a copy of an edge that its maker was warned of."""
    return {found.code for found in diagnose(world)}


def _armed(world: Fortress, glyph: str, quarry: str | None) -> Fortress:
    """With a way to catch the quarry, if it has none."""
    if quarry == glyph:
        raise ValueError("an entity cannot be its own quarry")
    if quarry is None or (glyph, world.entity(quarry).glyph) in catchers_in(world):
        return world
    return with_mortal_player(add_behaviour(world, "hunt", glyph, quarry), quarry)


def _graft_site(entity: Entity) -> GraftSite:
    """The nodes that move it, and a start that waits, but none that is a step in a routine."""
    movers = [n for n, node in enumerate(entity.nodes) if node.moves]
    start = [0] if entity.nodes[0].inert else []
    free = sorted({*movers, *start} - unused(entity)[0])
    routine = {e.source for e in entity.edges if e.certain and e.destination not in free}
    if not free:
        raise ValueError(f"{entity.label} neither moves nor starts by waiting, so it cannot spar")
    return GraftSite.among(entity, [number for number in free if number not in routine] or free)


def _repertoire(world: Fortress, site: GraftSite, quarry: str | None) -> tuple[Repertoire, Modes]:
    """About its quarry, those it has to do with, and then any others; and its present modes."""
    me = site.entity

    def distance(other: Entity) -> tuple[bool, ...]:
        named = me.glyph in other.mentions, other.glyph in me.mentions
        return other.glyph != quarry, not any(named), not other.moves

    others = sorted((one for one in world.entities if one is not me), key=distance)
    watched = [one.glyph for one in others[:_MOST_WATCHED]]
    inner = site.inner_edges()
    conditions = conditions_about(watched, {"chance": (10, 30, 50), "after": range(2, 6)})
    repertoire = Repertoire(
        site.actions(watched), [*conditions, *(reconnected(edge, 0, 0) for edge in inner)]
    )
    actions = [repertoire.actions.index(gait_of(me.nodes[number])) for number in site.nodes]
    place = list(site.nodes).index
    rules = [
        (place(edge.source), place(edge.destination), repertoire.number(reconnected(edge, 0, 0)))
        for edge in inner
    ]
    return repertoire, repertoire.wired(actions, rules)
