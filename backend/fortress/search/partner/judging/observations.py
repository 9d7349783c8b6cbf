"""Says what was seen in a fortress's runs, and nothing that its maker could not see as well."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.engine.codes import EventCode
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.search.partner.judging.roles import catchers_in
from fortress.search.partner.judging.trials import TrialResult


class Verb(NamedTuple):
    of_movers: str
    of_things: str
    events: Mapping[str, EventCode]  # by the action that causes each


# The most telling first.
VERBS = (
    Verb("catches", "gathers", {}),
    Verb(
        "turns into", "turns into", {"transform": EventCode.TRANSFORMED, "become": EventCode.BECAME}
    ),
    Verb("creates", "creates", {"add": EventCode.ADDED}),
    Verb("chases", "heads for", {"chase": EventCode.CHASED, "seek": EventCode.MOVED}),
    Verb("flees from", "backs away from", {"flee": EventCode.FLED}),
    Verb("pushes", "pushes", {"push": EventCode.PUSHED}),
    Verb("is blocked by", "is blocked by", {"move_wall": EventCode.BLOCKED}),
)
CATCHES = 0
_MOST_CLAUSES = 3
_COMMON = 0.25  # the share of runs in which what a fixed seed shows must happen, to be no fluke


class Observation(NamedTuple):
    """Each is a number: in VERBS, and in the cast."""

    verb: int
    one: int
    other: int


def tell_of_entity(sample: TrialResult, number: int) -> str:
    """Such as "Catches the Frog; the Heron chases it". Empty if there is nothing to be seen."""
    observations = [
        seen for seen in _most_telling(shown(sample)) if number in (seen.one, seen.other)
    ]
    own_first = sorted(observations, key=lambda seen: seen.one != number)
    clauses = _clauses(sample.fortress, own_first, number)
    if clauses and sample.fortress.seed == RANDOM_SEED:
        subject = "it " if own_first[0].one == number else ""
        return f"In most runs, {subject}{clauses}."
    return _sentence(clauses)


def tell_of_world(sample: TrialResult) -> str:
    """Such as "the Heron catches the Frog; the Frog flees from the Heron"."""
    return _clauses(sample.fortress, _most_telling(shown(sample)))


def tell_losses(sample: TrialResult, before: TrialResult) -> str:
    """What one of the same cast was seen to do, and cannot do any more or was never seen to."""
    world = sample.fortress
    gone = _observations(_happenings(before).any(axis=0)) - _possible(world)
    if gone:
        return _sentence(_clauses(world, _most_telling(gone), adverb="no longer "))
    if not sample.is_whole:
        return ""
    usual = _observations(_happenings(before).all(axis=0))
    unseen = usual - _observations(_happenings(sample).any(axis=0))
    return _sentence(_clauses(world, _most_telling(unseen), adverb="hardly ever "))


def tell_gains(sample: TrialResult, before: Fortress) -> str:
    """What one of the same cast is seen to do that it could not do before."""
    world = sample.fortress
    clauses = _clauses(world, _most_telling(shown(sample) - _possible(before)), adverb="now ")
    if clauses and world.seed == RANDOM_SEED:
        return f"In most runs, {clauses}."
    return _sentence(clauses)


def shown(sample: TrialResult) -> set[Observation]:
    """What happens on the fortress's own seed or, if that is random, in every run of the sample."""
    happened = _happenings(sample)
    if sample.fortress.seed == RANDOM_SEED:
        return _observations(happened.all(axis=0))
    return _observations(happened[0] & (happened.mean(axis=0) >= _COMMON))


def _happenings(report: TrialResult) -> NDArray[np.bool]:
    """[run, verb, entity, other]"""
    met = report.tally.met
    counts = [met[..., list(verb.events.values())].sum(axis=-1) for verb in VERBS]
    counts[CATCHES] = report.catches
    return np.stack(counts, axis=1) > 0


def _observations(happened: NDArray[np.bool] | np.bool) -> set[Observation]:
    observations = (Observation(*found) for found in np.argwhere(happened).tolist())
    return {seen for seen in observations if seen.one != seen.other}


def _possible(world: Fortress) -> set[Observation]:
    """All that its rules allow."""
    numbers = {glyph: number for number, glyph in enumerate(world.labels())}
    verbs = {action: number for number, verb in enumerate(VERBS) for action in verb.events}
    observations = {
        Observation(CATCHES, numbers[one], numbers[other]) for one, other in catchers_in(world)
    }
    for one, entity in enumerate(world.entities):
        for action in entity.automatic_actions():
            if action.target and action.name in verbs:
                observations.add(Observation(verbs[action.name], one, numbers[action.target]))
    return observations


def _most_telling(observations: Collection[Observation]) -> list[Observation]:
    """One for each ordered pair."""
    first: dict[tuple[int, int], Observation] = {}
    for seen in sorted(observations):
        first.setdefault((seen.one, seen.other), seen)
    return list(first.values())


def _clauses(
    world: Fortress, observations: Iterable[Observation], it: int | None = None, adverb: str = ""
) -> str:
    names = [f"the {entity.label}" for entity in world.entities]
    objects = defaultdict(list)
    for number, one, other in observations:
        verb = VERBS[number]
        words = verb.of_movers if world.entities[other].moves else verb.of_things
        words = f"is {adverb}{words[3:]}" if words.startswith("is ") else adverb + words
        start = words if one == it else f"{names[one]} {words}"
        objects[start].append("it" if other == it else names[other])
    clauses = [f"{start} {' and '.join(ends)}" for start, ends in objects.items()]
    return "; ".join(clauses[:_MOST_CLAUSES])


def _sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."
