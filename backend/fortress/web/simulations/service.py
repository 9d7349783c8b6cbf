from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import fortress
from fortress.engine.frames import Frame
from fortress.engine.inputs import Run
from fortress.model.fortress import Fortress, Rules
from fortress.time_limits import OutOfTimeError, check_time
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import SiteError, invalid
from fortress.web.core.jobs.deadlines import budget
from fortress.web.simulations.runs import require_run
from fortress.web.simulations.schemas import SimulationRequest, SimulationResult

# Each is summed over all frames. Together they bound the answer's size.
MOST = {
    "instances": 250_000,
    "events": 250_000,
    "numbers": 500_000,
    "characters said": 5_000_000,
}
MOST_CPU_SECONDS = 10


class Job(NamedTuple):
    world: Fortress
    run: Run
    ticks: int
    rules: Rules | None


def plan(request: SimulationRequest) -> Job:
    """Check the request, and refuse at once a run whose map alone makes it too large."""
    world = runnable(request)
    run = require_run(world, request.seed, request.inputs, request.level, request.numbers)
    _check_start(len(world.level(run.level).instances), request.ticks)
    return Job(world, run, request.ticks, request.rules)


def simulate(job: Job) -> bytes:
    """The run as JSON. Call this in a worker process."""
    frames: list[Frame] = []
    sizes: Counter[str] = Counter()
    try:
        with budget(MOST_CPU_SECONDS):
            for frame in _frames_of(job):
                if frame.tick == 0:  # only now is it known how many were scattered
                    _check_start(len(frame.instances), job.ticks)
                sizes.update(_sizes_of(frame))
                if passed := [what for what, most in MOST.items() if sizes[what] > most]:
                    raise _too_large(passed[0], frame.tick - 1)
                frames.append(frame)
                check_time()
    except OutOfTimeError:
        raise _too_slow(frames) from None
    return SimulationResult(seed=job.run.seed, frames=frames).model_dump_json().encode()


def _frames_of(job: Job) -> Iterator[Frame]:
    run = job.run
    return fortress.run(
        job.world,
        run.seed,
        job.ticks,
        rules=job.rules,
        inputs=run.keys,
        level=run.level,
        numbers=dict(run.starts),
    )


def _sizes_of(frame: Frame) -> dict[str, int]:
    return {
        "instances": len(frame.instances),
        "events": len(frame.events),
        "numbers": len(frame.numbers) + sum(len(one.numbers) for one in frame.instances),
        "characters said": sum(len(event.text) for event in frame.events if event.text),
    }


def _check_start(population: int, ticks: int) -> None:
    if population * (ticks + 1) > MOST["instances"]:
        raise _too_large("instances", MOST["instances"] // population - 1)


def _too_slow(frames: list[Frame]) -> SiteError:
    limit = f"{MOST_CPU_SECONDS} seconds of processor time"
    if len(frames) > 1:
        return _refusal(limit, max(frames[-1].tick // 2, 1))
    part = "first tick" if frames else "start"
    return invalid(f"The limit for one run is {limit}, and this one's {part} takes longer.")


def _too_large(what: str, ticks: int) -> SiteError:
    return _refusal(f"{MOST[what]:,} {what} over all its frames", ticks)


def _refusal(limit: str, ticks: int) -> SiteError:
    return invalid(f"The limit for one run is {limit}: ask for at most {ticks:,} ticks.")
