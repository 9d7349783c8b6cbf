from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from fortress.web.core.http.responses import attachment
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.dataset.counting import keep_counting
from fortress.web.dataset.export import stream_export
from fortress.web.dataset.stats import Gathered, Stats

router = APIRouter(tags=["data set"], lifespan=keep_counting)


class JsonLines(StreamingResponse):
    media_type = "application/jsonl"


@router.get("/export", response_class=JsonLines, dependencies=limited(Rate.EXPORTING))
async def export(steps: InSteps) -> JsonLines:
    """The listed fortresses, their entities, named sprites and lineage, a record to a line."""
    return JsonLines(stream_export(steps), headers=attachment("amorphous fortress", "jsonl"))


@router.get("/stats")
async def get_stats(stats: Gathered) -> Stats:
    return stats
