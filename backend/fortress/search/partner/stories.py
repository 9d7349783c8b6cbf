"""Says what was seen in the runs."""

import numpy as np

from fortress.engine.kernel.layout import Event
from fortress.search.partner.kernel.watching import Meeting
from fortress.search.partner.trials import Report

# The most telling first.
_VERBS = {
    Event.TRANSFORMED: "turns into",
    Event.ADDED: "creates",
    Event.CHASED: "chases",
    Event.FLED: "flees from",
    Event.PUSHED: "pushes",
    Event.BLOCKED: "keeps off",
}
_MOST_CLAUSES = 4


def tell_of_entity(report: Report, number: int) -> str:
    """Such as "Catches the Frog; the Heron chases it"."""
    labels = [f"the {entity.label}" for entity in report.fortress.entities]
    labels[number] = "it"
    clauses = [
        f"{verb} {labels[other]}" if one == number else f"{labels[one]} {verb} it"
        for one, verb, other in sorted(_deeds(report), key=lambda deed: deed[0] != number)
        if number in (one, other)
    ]
    return _sentence(clauses or ["keeps to itself"])


def tell_of_world(report: Report) -> str:
    return _sentence(_clauses(report))


def tell_what_is_new(report: Report, before: Report) -> str:
    """A sentence, if the same cast now does to each other something that it did not."""
    known = _clauses(before)
    first, *others = [clause for clause in _clauses(report) if clause not in known] or [""]
    return first and _sentence([f"now {first}", *others])


def _clauses(report: Report) -> list[str]:
    labels = [f"the {entity.label}" for entity in report.fortress.entities]
    return [f"{labels[one]} {verb} {labels[other]}" for one, verb, other in _deeds(report)]


def _deeds(report: Report) -> list[tuple[int, str, int]]:
    """For each ordered pair that met, the most telling thing that one did to the other."""
    cast, found = report.fortress.entities, []
    for one, other in np.argwhere(report.met.any(axis=2) | (report.catches > 0)).tolist():
        if one != other:
            met = report.met[one, other]
            verbs = [
                (report.catches[one, other], "catches" if cast[other].moves else "gathers"),
                *((met[kind], verb) for kind, verb in _VERBS.items()),
                (met[Meeting.TOUCHED :].any() and not met[Meeting.FELL_TO], "reacts to"),
            ]
            seen = [(rank, one, verb, other) for rank, (often, verb) in enumerate(verbs) if often]
            found += seen[:1]
    return [(one, verb, other) for _, one, verb, other in sorted(found)]


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses[:_MOST_CLAUSES])
    return f"{text[:1].upper()}{text[1:]}."
