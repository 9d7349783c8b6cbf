"""The one sentence that the partner writes in a fortress's notes, and keeps true."""

import re
from dataclasses import replace

from fortress.model.fortress import Fortress
from fortress.model.vocabulary import LIMITS
from fortress.search.partner.bestiary import NAMES
from fortress.search.partner.judging.observations import VERBS, tell_of_world
from fortress.search.partner.judging.trials import TrialResult, Trials

_OPENING = "Seen in trial runs: "


def write_notes(sample: TrialResult) -> str:
    story = tell_of_world(sample)
    return story and f"{_OPENING}{story}."


def with_true_notes(world: Fortress, trials: Trials) -> Fortress:
    """With the partner's sentence written afresh, if it has one. The rest is the maker's."""
    found = _OPENING in world.notes and _pattern(world).search(world.notes)
    if not found:
        return world
    head = world.notes[: found.start()]
    tail = world.notes[found.end() :]
    sentence = write_notes(trials.sample(world, trials.fresh_seeds()))
    fits = len(head + sentence + tail) <= LIMITS.notes
    return replace(world, notes=head + sentence + tail if fits else head + tail)


def _pattern(world: Fortress) -> re.Pattern[str]:
    """Only what the partner could have written, so that a sentence once reworded is the maker's."""
    # An entity may have been renamed or deleted since a surprise named it.
    labels = sorted({*world.labels().values(), *NAMES}, key=len, reverse=True)
    name = f"the (?:{'|'.join(map(re.escape, labels))})"
    verb = "|".join(words for one in VERBS for words in (one.of_movers, one.of_things))
    clause = f"{name} (?:{verb}) {name}(?: and {name})*+"
    return re.compile(rf"{_OPENING}{clause}(?:; {clause})*+\.")
