from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.simulations import service
from fortress.web.simulations.schemas import SimulationRequest, SimulationResult

router = APIRouter(tags=["simulations"], dependencies=limited(Rate.COMPUTING))


@router.post("/simulations", response_model=SimulationResult)
async def simulate(request: SimulationRequest, workers: Workers) -> Response:
    """Run a fortress, and answer with every frame from tick 0."""
    job = await run_in_threadpool(service.plan, request)
    return Response(await workers.run(service.simulate, job), media_type="application/json")
