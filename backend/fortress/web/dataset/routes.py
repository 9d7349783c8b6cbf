from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from fortress.web.core.http.responses import attachment
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.waits import JSON_LINES
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.dataset.counting import keep_counting
from fortress.web.dataset.export import stream_export
from fortress.web.dataset.stats import Gathered, Stats

router = APIRouter(tags=["data set"], lifespan=keep_counting)


class _Records(StreamingResponse):
    media_type = JSON_LINES


@router.get("/export", response_class=_Records, dependencies=limited(Rate.EXPORTING))
async def export(steps: InSteps) -> _Records:
    """The listed fortresses, their entities, named sprites and lineage, a record to a line."""
    return _Records(stream_export(steps), headers=attachment("amorphous fortress", "jsonl"))


@router.get("/stats")
async def get_stats(stats: Gathered) -> Stats:
    return stats
