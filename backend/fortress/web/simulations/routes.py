from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from fortress.web.core.rates import Rate, limited
from fortress.web.core.workers import Workers
from fortress.web.simulations import service
from fortress.web.simulations.schemas import Run, RunRequest

router = APIRouter(tags=["simulations"], dependencies=limited(Rate.COMPUTING))


@router.post("/simulations", response_model=Run)
async def simulate(request: RunRequest, workers: Workers) -> Response:
    """Run a fortress, and answer with every frame from tick 0."""
    job = await run_in_threadpool(service.plan, request)
    return Response(await workers.run(service.simulate, job), media_type="application/json")
