"""Says what was seen in a fortress's runs, and nothing that its maker could not see as well."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fortress.engine.kernel.layout import Event
from fortress.model.fortress import RANDOM_SEED, Fortress
from fortress.model.vocabulary import ACTIONS
from fortress.search.partner.roles import catchers_in
from fortress.search.partner.trials import Report


class Verb(NamedTuple):
    of_movers: str
    of_things: str
    event: Event | None = None
    action: str | None = None


# The most telling first.
VERBS = (
    Verb("catches", "gathers"),
    Verb("turns into", "turns into", Event.TRANSFORMED, "transform"),
    Verb("creates", "creates", Event.ADDED, "add"),
    Verb("chases", "heads for", Event.CHASED, "chase"),
    Verb("flees from", "backs away from", Event.FLED, "flee"),
    Verb("pushes", "pushes", Event.PUSHED, "push"),
    Verb("is blocked by", "is blocked by", Event.BLOCKED, "move_wall"),
)
CATCHES = 0
_MOST_CLAUSES = 3
_COMMON = 0.25  # the share of runs in which what a fixed seed shows must happen, to be no fluke


class Deed(NamedTuple):
    """Each is a number: in VERBS, and in the cast."""

    verb: int
    one: int
    other: int


def tell_of_entity(sample: Report, number: int) -> str:
    """Such as "Catches the Frog; the Heron chases it". Empty if there is nothing to be seen."""
    deeds = [deed for deed in _most_telling(shown(sample)) if number in (deed.one, deed.other)]
    own_first = sorted(deeds, key=lambda deed: deed.one != number)
    clauses = _clauses(sample.fortress, own_first, number)
    if clauses and sample.fortress.seed == RANDOM_SEED:
        subject = "it " if own_first[0].one == number else ""
        return f"In most runs, {subject}{clauses}."
    return _sentence(clauses)


def tell_of_world(sample: Report) -> str:
    """Such as "the Heron catches the Frog; the Frog flees from the Heron"."""
    return _clauses(sample.fortress, _most_telling(shown(sample)))


def tell_losses(sample: Report, before: Report) -> str:
    """What one of the same cast was seen to do, and cannot do any more or was never seen to."""
    world = sample.fortress
    gone = _deeds(_happenings(before).any(axis=0)) - _possible(world)
    if gone:
        return _sentence(_clauses(world, _most_telling(gone), adverb="no longer "))
    if not sample.is_whole:
        return ""
    usual = _deeds(_happenings(before).all(axis=0))
    unseen = usual - _deeds(_happenings(sample).any(axis=0))
    return _sentence(_clauses(world, _most_telling(unseen), adverb="hardly ever "))


def tell_gains(sample: Report, before: Fortress) -> str:
    """What one of the same cast is seen to do that it could not do before."""
    world = sample.fortress
    clauses = _clauses(world, _most_telling(shown(sample) - _possible(before)), adverb="now ")
    if clauses and world.seed == RANDOM_SEED:
        return f"In most runs, {clauses}."
    return _sentence(clauses)


def shown(sample: Report) -> set[Deed]:
    """What happens on the fortress's own seed or, if that is random, in every run of the sample."""
    happened = _happenings(sample)
    if sample.fortress.seed == RANDOM_SEED:
        return _deeds(happened.all(axis=0))
    return _deeds(happened[0] & (happened.mean(axis=0) >= _COMMON))


def _happenings(report: Report) -> NDArray[np.bool]:
    """[run, verb, entity, other]"""
    met = report.tally.met
    counts = [report.catches if verb.event is None else met[..., verb.event] for verb in VERBS]
    return np.stack(counts, axis=1) > 0


def _deeds(happened: NDArray[np.bool] | np.bool) -> set[Deed]:
    deeds = (Deed(*found) for found in np.argwhere(happened).tolist())
    return {deed for deed in deeds if deed.one != deed.other}


def _possible(world: Fortress) -> set[Deed]:
    """All that its rules allow."""
    numbers = {glyph: number for number, glyph in enumerate(world.labels())}
    verbs = {verb.action: number for number, verb in enumerate(VERBS)}
    deeds = {Deed(CATCHES, numbers[one], numbers[other]) for one, other in catchers_in(world)}
    for one, entity in enumerate(world.entities):
        for node in entity.nodes:
            action = ACTIONS[node.action].plays or node.action
            if node.target and action in verbs:
                deeds.add(Deed(verbs[action], one, numbers[node.target]))
    return deeds


def _most_telling(deeds: Collection[Deed]) -> list[Deed]:
    """One for each ordered pair."""
    first: dict[tuple[int, int], Deed] = {}
    for deed in sorted(deeds):
        first.setdefault((deed.one, deed.other), deed)
    return list(first.values())


def _clauses(
    world: Fortress, deeds: Iterable[Deed], it: int | None = None, adverb: str = ""
) -> str:
    names = [f"the {entity.label}" for entity in world.entities]
    objects = defaultdict(list)
    for number, one, other in deeds:
        verb = VERBS[number]
        words = verb.of_movers if world.entities[other].moves else verb.of_things
        words = f"is {adverb}{words[3:]}" if words.startswith("is ") else adverb + words
        start = words if one == it else f"{names[one]} {words}"
        objects[start].append("it" if other == it else names[other])
    clauses = [f"{start} {' and '.join(ends)}" for start, ends in objects.items()]
    return "; ".join(clauses[:_MOST_CLAUSES])


def _sentence(text: str) -> str:
    return text and f"{text[0].upper()}{text[1:]}."
