"""Says what was seen in the runs."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from fortress.engine.kernel.layout import Event
from fortress.search.partner.kernel.watching import Meeting
from fortress.search.partner.trials import Report

Deed = tuple[int, str, int]  # an entity, what it did, and to which other

# The most telling first: what one does to another that moves, and to one that does not.
_CATCHES = "catches", "gathers"
_VERBS = {
    Event.TRANSFORMED: ("turns into", "turns into"),
    Event.ADDED: ("creates", "creates"),
    Event.CHASED: ("chases", "heads for"),
    Event.FLED: ("flees from", "shuns"),
    Event.PUSHED: ("pushes", "pushes"),
    Event.BLOCKED: ("keeps off", "keeps off"),
}
_REACTS = "reacts to"
_MOST_CLAUSES = 3


def tell_of_entity(report: Report, number: int) -> str:
    """Such as "Catches the Frog; the Heron chases it"."""
    deeds = [deed for deed in _deeds(report) if number in (deed[0], deed[2])]
    own_first = sorted(deeds, key=lambda deed: deed[0] != number)
    return _sentence(_clauses(report, own_first, number) or "keeps to itself")


def tell_of_world(report: Report) -> str:
    return _sentence(_clauses(report, _deeds(report)))


def tell_what_is_new(report: Report, before: Report, number: int) -> str:
    """What one of the same cast now does or undergoes that it did not, if anything."""
    known = _deeds(before)
    new = [d for d in _deeds(report) if d not in known and d[1] != _REACTS and number in d]
    clauses = _clauses(report, new, number)
    return clauses and _sentence(f"now {'it ' * (new[0][0] == number)}{clauses}")


def _deeds(report: Report) -> list[Deed]:
    """For each ordered pair that met, the most telling thing that one did to the other."""
    cast, found = report.fortress.entities, []
    for one, other in np.argwhere(report.met.any(axis=2) | (report.catches > 0)).tolist():
        met, still = report.met[one, other], not cast[other].moves
        verbs = [
            (report.catches[one, other], _CATCHES[still]),
            *((met[kind], verb[still]) for kind, verb in _VERBS.items()),
            (met[Meeting.TOUCHED :].any() and not met[Meeting.FELL_TO], _REACTS),
        ]
        seen = [(rank, one, verb, other) for rank, (often, verb) in enumerate(verbs) if often]
        found += seen[:1] if one != other else []
    return [(one, verb, other) for _, one, verb, other in sorted(found)]


def _clauses(report: Report, deeds: Iterable[Deed], it: int | None = None) -> str:
    names = [f"the {entity.label}" for entity in report.fortress.entities]
    objects = defaultdict(list)
    for one, verb, other in deeds:
        objects[verb if one == it else f"{names[one]} {verb}"].append(
            "it" if other == it else names[other]
        )
    clauses = [f"{start} {' and '.join(ends)}" for start, ends in objects.items()]
    return "; ".join(clauses[:_MOST_CLAUSES])


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
