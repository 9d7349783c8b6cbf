"""Suggests an entity for each role, by what it adds to a fortress's runs."""

from collections.abc import Sequence
from typing import get_args

from fortress.engine.inputs import seeded_random
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.prose.sentences import describe_goal
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.judging.levels import put_back, swapped
from fortress.search.partner.judging.notes import with_true_notes
from fortress.search.partner.judging.observations import tell_of_entity
from fortress.search.partner.judging.roles import prey_in
from fortress.search.partner.judging.trials import SECOND, Trials, require_triable
from fortress.search.partner.results import MissingRole, Role, Suggestion
from fortress.search.partner.suggesting.library import LibraryEntry
from fortress.search.partner.suggesting.newcomers import NewcomerPool
from fortress.search.partner.suggesting.screening import Fault, Judged, Screening
from fortress.work import Work

_BUDGET = 2 * SECOND
_DRAWS, _MUTANTS = 240, 80
_DRAWING = 0.75  # the share of the budget for the draws
_FIRST_SEEDS = 2
_FINALISTS = 3  # for each role
_ROLES: tuple[Role, ...] = get_args(Role)
_FAULTS = {
    Fault.UNFIT: "None that was tried could be fitted into this draft.",
    Fault.HARMFUL: "The best that were tried wiped out a resident, or overcrowded the map.",
    Fault.WINS: "The best that were tried won the game for the player.",
    Fault.UNSOUND: "The best that were tried gave the draft a new warning.",
}


def suggest(
    draft: Fortress,
    seed: str,
    library: Sequence[LibraryEntry],
    *,
    missing: bool = False,
    level: int = 1,
) -> Work[list[Suggestion | MissingRole]]:
    """At most one for each role, the best first; and then, if asked, the roles that have none."""
    world = swapped(draft, level)
    require_triable(world)
    if len(world.entities) == LIMITS.entities:
        raise ValueError(f"the cast is full: a fortress has at most {LIMITS.entities} entities")
    yield 0.0
    rng = seeded_random(seed)
    trials = Trials(rng, _BUDGET, level=level)
    first = Screening(trials, world, trials.fresh_seeds(_FIRST_SEEDS), final=False)
    last = Screening(trials, world, trials.fresh_seeds(), final=True)
    pool = NewcomerPool(rng, world, library)
    roles = [role for role in _ROLES if role != "enemy" or prey_in(world)]
    for tries in range(_DRAWS + _MUTANTS):
        if trials.spent == 1 and tries >= len(roles):
            break
        role = roles[tries % len(roles)]
        leaders = first.best(1) if tries >= _DRAWS or trials.spent > _DRAWING else []
        leader = next((one.newcomer for one in leaders if one.newcomer.role == role), None)
        first.consider(pool.mutate(leader) if leader else pool.draw(role))
        yield 0.8 * max(trials.spent, tries / (_DRAWS + _MUTANTS))
    finalists = first.best(_FINALISTS)
    for done, finalist in enumerate(finalists):
        last.consider(finalist.newcomer)
        yield 0.8 + 0.2 * done / len(finalists)
    offers = [_offer(judged, draft, trials) for judged in last.best(1)]
    filled = {offer.role for offer in offers}
    faults = first.faults | last.faults
    absent = [role for role in _ROLES if missing and role not in filled]
    return [*offers, *(MissingRole(role, _why(world, role, faults.get(role))) for role in absent)]


def _offer(judged: Judged, world: Fortress, trials: Trials) -> Suggestion:
    newcomer = judged.newcomer
    number = len(world.entities)
    fortress = put_back(with_true_notes(newcomer.fortress, trials), world, trials.level)
    reason = tell_of_entity(judged.sample, number)
    if judged.wiped_out:
        reason += f" It can wipe out the {' and the '.join(judged.wiped_out)}."
    if fortress.lose != world.lose:
        reason += f" You lose when {describe_goal(fortress.lose, fortress.labels())}."
    return Suggestion(
        fortress=fortress,
        glyph=newcomer.entity.glyph,
        role=newcomer.role,
        reason=reason,
        interactions=round(judged.sample.interactions_of(number), 1),
        adapted=[one.glyph for one in world.entities if one not in fortress.entities],
        credit=newcomer.credit,
    )


def _why(world: Fortress, role: Role, fault: Fault | None) -> str:
    prey = [world.entity(glyph) for glyph in prey_in(world)]
    if role == "enemy" and not prey:
        return "Nothing here moves, so there is no one to hunt."
    if role == "item" and fault == Fault.UNFIT and not prey:
        return "Nothing here moves, so there is no one to gather or push it."
    if fault != Fault.UNSEEN:
        return _FAULTS[fault or Fault.UNFIT]
    feat = "meet the rest of the cast"
    if role == "enemy":
        feat = "catch the player" if prey[0].playable else "catch anything that moves"
    elif role == "item":
        feat = "be gathered or pushed"
    where = "run after run" if world.seed == RANDOM_SEED else "both on your seed and on others"
    return f"None of the best that were tried was seen to {feat}, {where}."
