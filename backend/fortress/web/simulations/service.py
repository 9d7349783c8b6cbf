from typing import NamedTuple

import fortress
from fortress.engine.frames import Frame
from fortress.engine.inputs import Run
from fortress.model.fortress import Fortress, Rules
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import SiteError, invalid
from fortress.web.core.jobs.deadlines import within_cpu_seconds
from fortress.web.simulations.schemas import SimulationRequest, SimulationResult

MOST_INSTANCES = 250_000  # summed over all frames, which bounds the answer's size
MOST_CPU_SECONDS = 10


class Job(NamedTuple):
    world: Fortress
    run: Run
    ticks: int
    rules: Rules | None


def plan(request: SimulationRequest) -> Job:
    """Check the request, and refuse at once a run that is too large from its start."""
    world = runnable(request)
    population = len(world.instances)
    if population * (request.ticks + 1) > MOST_INSTANCES:
        raise _too_large(MOST_INSTANCES // population - 1)
    return Job(world, Run.of(world, request.seed, request.inputs), request.ticks, request.rules)


def simulate(job: Job) -> bytes:
    """The run as JSON. Call this in a worker process."""
    frames = []
    instances = 0
    upcoming = fortress.run(
        job.world, job.run.seed, job.ticks, rules=job.rules, inputs=job.run.keys
    )
    for frame in within_cpu_seconds(MOST_CPU_SECONDS, upcoming, _too_slow):
        instances += len(frame.instances)
        if instances > MOST_INSTANCES:
            raise _too_large(frame.tick - 1)
        frames.append(frame)
    return SimulationResult(seed=job.run.seed, frames=frames).model_dump_json().encode()


def _too_slow(frame: Frame) -> SiteError:
    return _refusal(f"{MOST_CPU_SECONDS} seconds of processor time", frame.tick // 2)


def _too_large(ticks: int) -> SiteError:
    return _refusal(f"{MOST_INSTANCES:,} instances over all its frames", ticks)


def _refusal(limit: str, ticks: int) -> SiteError:
    return invalid(f"The limit for one run is {limit}: ask for at most {ticks:,} ticks.")
