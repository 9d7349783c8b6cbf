from fastapi import APIRouter

from fortress.web.core.rates import Rate, limited
from fortress.web.core.streams import JsonLines, Streams, streaming
from fortress.web.lab import schemas, service
from fortress.web.lab.camera import Camera

router = APIRouter(prefix="/lab", tags=["lab"])


@router.post("/tag/frames", **streaming(schemas.TagUpdate))
async def film_tag(shot: schemas.TagShot, camera: Camera) -> JsonLines:
    """A stretch of a game of tag, and its charts so far."""
    return await camera.film(service.film_tag, shot)


@router.post("/creatures/frames", **streaming(schemas.CreaturesUpdate))
async def film_creatures(shot: schemas.CreaturesShot, camera: Camera) -> JsonLines:
    """A stretch of the creatures' world, and its charts so far."""
    return await camera.film(service.film_creatures, shot)


@router.post(
    "/creatures/species", dependencies=limited(Rate.COMPUTING), **streaming(schemas.SpeciesUpdate)
)
async def collect_species(request: schemas.SpeciesRequest, streams: Streams) -> JsonLines:
    """The best creatures at a step, as founders for another run."""
    return await streams.answer(service.collect_species, request)
