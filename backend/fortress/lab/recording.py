"""Records any steps of an ecosystem. Its setup decides them, so a checkpoint only saves time."""

import copy
import math
from collections import deque
from typing import Any

from fortress.lab.ecosystem import Ecosystem
from fortress.lab.settings import MOST_STEPS, AnySetup, Setup
from fortress.lab.snapshots import Recording, Snapshot
from fortress.time_limits import seconds_worked
from fortress.work import UnfinishedError, Work

MOST_CPU_SECONDS = 10.0
_STRIDE = 500  # steps between reports of progress
_NEAR_STEPS = 4000  # more than the page asks for at once
_checkpoints: deque[Ecosystem[Any, Any]] = deque(maxlen=96)


def is_near(setup: AnySetup, step: int) -> bool:
    """Whether it takes little to reach, as does any step that was recorded a moment ago."""
    latest = _latest_checkpoint(setup, step)
    return step - (latest.step if latest else 0) <= _NEAR_STEPS


def _latest_checkpoint(setup: AnySetup, step: int) -> Ecosystem[Any, Any] | None:
    earlier = (saved for saved in _checkpoints if saved.step <= step)
    alike = (saved for saved in earlier if saved.setup.until(saved.step) == setup.until(saved.step))
    return max(alike, key=lambda saved: saved.step, default=None)


def seek(
    kind: type[Ecosystem[Setup, Snapshot]], setup: Setup, step: int
) -> Work[Ecosystem[Setup, Snapshot]]:
    """The ecosystem at a step, from the latest checkpoint that has the same past."""
    yield 0.0
    latest = _latest_checkpoint(setup, step)
    ecosystem = copy.deepcopy(latest) if latest else kind(setup)
    ecosystem.setup = setup
    start = ecosystem.step
    deadline = math.inf
    while ecosystem.step < step and seconds_worked() < deadline:
        ecosystem.advance_to(min(ecosystem.step + _STRIDE, step))
        # The clock starts after the first stride, which may have to compile.
        deadline = min(deadline, seconds_worked() + MOST_CPU_SECONDS)
        yield ecosystem.step / step
    if start < ecosystem.step:
        _checkpoints.append(copy.deepcopy(ecosystem))
    if ecosystem.step < step:
        raise UnfinishedError
    return ecosystem


def record(
    kind: type[Ecosystem[Setup, Snapshot]], setup: Setup, steps: range, watch: int | None
) -> Work[Recording[Snapshot]]:
    """A frame at each of the steps that a run has. `watch` is the id of one to describe in full."""
    ecosystem = yield from seek(kind, setup, steps.start)
    frames = []
    for step in range(steps.start, min(steps.stop, MOST_STEPS + 1), steps.step):
        ecosystem.advance_to(step)
        frames.append(ecosystem.snapshot(watch))
        yield 1.0
    _checkpoints.append(ecosystem)
    return Recording(frames, ecosystem.charts())
