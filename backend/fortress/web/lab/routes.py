from fastapi import APIRouter

from fortress.web.core.rates import Rate, limited
from fortress.web.core.streams import JsonLines, Streams, streaming
from fortress.web.lab import schemas, service

router = APIRouter(prefix="/lab", tags=["lab"], dependencies=limited(Rate.COMPUTING))


@router.post("/tag/frames", **streaming(schemas.TagUpdate))
async def film_tag(shot: schemas.TagShot, streams: Streams) -> JsonLines:
    """A stretch of a game of tag, and its charts so far."""
    return await streams.answer(service.film_tag, shot)


@router.post("/creatures/frames", **streaming(schemas.CreaturesUpdate))
async def film_creatures(shot: schemas.CreaturesShot, streams: Streams) -> JsonLines:
    """A stretch of the creatures' world, and its charts so far."""
    return await streams.answer(service.film_creatures, shot)


@router.post("/creatures/species", **streaming(schemas.SpeciesUpdate))
async def collect_species(request: schemas.SpeciesRequest, streams: Streams) -> JsonLines:
    """The best creatures at a step, as founders for another run."""
    return await streams.answer(service.collect_species, request)
