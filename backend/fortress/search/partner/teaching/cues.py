"""Finds when a player pressed the action key."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fortress.model.phrases import Condition
from fortress.model.rules import Edge
from fortress.search.partner.teaching.recordings import Recording

# A condition must get this share of the way from pressing all the time to a perfect match.
_LEAST_GAIN = 0.2


def cue_in(recording: Recording, conditions: Sequence[Edge]) -> Condition | None:
    """The condition that best marks the presses, or else their rate. None if there were none."""
    pressed = recording.acted
    if not pressed.any():
        return None

    def match(holds: NDArray[np.bool]) -> float:
        return float(2 * (holds & pressed).sum() / (holds.sum() + pressed.sum()))

    best = max(conditions, key=lambda condition: match(recording.holds(condition)))
    blind = match(np.ones_like(pressed))
    if match(recording.holds(best)) > blind + _LEAST_GAIN * (1 - blind):
        return best.parts[0]
    return Condition("chance", n=max(round(100 * float(pressed.mean())), 1))
