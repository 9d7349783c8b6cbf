from fastapi import APIRouter

from fortress.web.core.jobs.streams import JsonLines, Streams, streaming
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.lab import schemas, service
from fortress.web.lab.recorder import Recorder

router = APIRouter(prefix="/lab", tags=["lab"])


@router.post("/tag/frames", **streaming(schemas.TagUpdate))
async def record_tag(request: schemas.TagFramesRequest, recorder: Recorder) -> JsonLines:
    """Frames from a game of tag, and its charts up to the last of them."""
    return await recorder.record(service.record_tag, request)


@router.post("/creatures/frames", **streaming(schemas.CreaturesUpdate))
async def record_creatures(
    request: schemas.CreaturesFramesRequest, recorder: Recorder
) -> JsonLines:
    """Frames of the creatures, and their charts up to the last frame."""
    return await recorder.record(service.record_creatures, request)


@router.post(
    "/creatures/species", dependencies=limited(Rate.COMPUTING), **streaming(schemas.SpeciesUpdate)
)
async def collect_species(request: schemas.SpeciesRequest, streams: Streams) -> JsonLines:
    """The best creatures at a step, as founders for another run."""
    return await streams.answer(service.collect_species, request, sticky=True)
