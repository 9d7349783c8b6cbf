from fastapi import APIRouter, Response

from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.simulations import service
from fortress.web.simulations.schemas import SimulationRequest, SimulationResult

router = APIRouter(
    tags=["simulations"], dependencies=limited(Rate.COMPUTING), route_class=UnreadBodyRoute
)


@router.post("/simulations", response_model=SimulationResult)
async def simulate(
    body: UnreadBody[SimulationRequest], steps: InSteps, workers: Workers
) -> Response:
    """Run a fortress, and answer with every frame from tick 0."""
    job = await steps.compute(body.size, _plan, body)
    return Response(await workers.run(service.simulate, job), media_type="application/json")


def _plan(body: Unread[SimulationRequest]) -> service.Job:
    return service.plan(body.read())
