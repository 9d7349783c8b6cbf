"""Films any stretch of a run. Its settings decide it all, so a checkpoint only saves time."""

import copy
import math
import time
from collections import deque
from typing import Any

from fortress.lab.pictures import Footage, Picture
from fortress.lab.settings import MOST_STEPS, AnyRun, Run
from fortress.lab.worlds import World
from fortress.work import UnfinishedError, Work

MOST_CPU_SECONDS = 10.0
_STRIDE = 500  # steps between reports of progress
_NEAR_STEPS = 4000  # more than the page asks for at once
_checkpoints: deque[World[Any, Any]] = deque(maxlen=96)


def is_near(run: AnyRun, step: int) -> bool:
    """Whether it takes little to reach, as does any step that was filmed a moment ago."""
    latest = _latest_checkpoint(run, step)
    return step - (latest.step if latest else 0) <= _NEAR_STEPS


def _latest_checkpoint(run: AnyRun, step: int) -> World[Any, Any] | None:
    earlier = (kept for kept in _checkpoints if kept.step <= step)
    alike = (kept for kept in earlier if kept.run.until(kept.step) == run.until(kept.step))
    return max(alike, key=lambda kept: kept.step, default=None)


def reach(kind: type[World[Run, Picture]], run: Run, step: int) -> Work[World[Run, Picture]]:
    """The world at a step, from the latest checkpoint that has the same past."""
    yield 0.0
    latest = _latest_checkpoint(run, step)
    world = copy.deepcopy(latest) if latest else kind(run)
    world.run, start = run, world.step
    deadline = math.inf
    while world.step < step and time.process_time() < deadline:
        world.advance_to(min(world.step + _STRIDE, step))
        # From after the first stride, which may compile, and that is not this run's doing.
        deadline = min(deadline, time.process_time() + MOST_CPU_SECONDS)
        yield world.step / step
    if start < world.step:
        _checkpoints.append(copy.deepcopy(world))
    if world.step < step:
        raise UnfinishedError
    return world


def film(
    kind: type[World[Run, Picture]], run: Run, steps: range, watch: int | None
) -> Work[Footage[Picture]]:
    """A frame at each of the steps that a run has. `watch` is the id of one to describe in full."""
    world = yield from reach(kind, run, steps.start)
    frames = []
    for step in range(steps.start, min(steps.stop, MOST_STEPS + 1), steps.step):
        world.advance_to(step)
        frames.append(world.picture(watch))
        yield 1.0
    _checkpoints.append(world)
    return Footage(frames, world.charts())
