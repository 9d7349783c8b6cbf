from typing import Annotated, TypeVar

from fastapi import APIRouter, Query

from fortress.model.fortress import Fortress
from fortress.search.partner.results import SpriteSuggestion
from fortress.search.partner.suggesting import sprites
from fortress.search.partner.teaching.pupils import Pupil
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable
from fortress.web.core.database.transactions import Database
from fortress.web.core.errors import invalid
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.streams import JsonLines, Streams, streaming
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.partner import schemas, service
from fortress.web.partner.library import library_for
from fortress.web.sprites.service import find_generator

router = APIRouter(
    prefix="/ideas",
    tags=["ideas"],
    dependencies=limited(Rate.COMPUTING),
    route_class=UnreadBodyRoute,
)

Draft = TypeVar("Draft", bound=FortressInput)


@router.post("/surprises", **streaming(schemas.SurpriseUpdate))
async def surprise(request: schemas.SurpriseRequest, streams: Streams) -> JsonLines:
    """Six small evolved worlds."""
    return await streams.answer(service.surprise, request)


@router.post("/variations", **streaming(schemas.BreedUpdate))
async def breed(
    body: UnreadBody[schemas.BreedRequest], steps: InSteps, streams: Streams
) -> JsonLines:
    """Up to six variations of a fortress, each with what it changed."""
    world, request = await steps.compute(body.size, _read, body)
    return await streams.answer(service.breed, world, request)


@router.post("/entities", **streaming(schemas.SuggestionUpdate))
async def suggest_entities(
    body: UnreadBody[schemas.SuggestionRequest], steps: InSteps, streams: Streams
) -> JsonLines:
    """The best new entity for a fortress, in each role."""
    world, request = await steps.compute(body.size, _read, body)
    library = await steps.in_transaction(library_for, [entity.name for entity in world.entities])
    return await streams.answer(service.suggest, world, request, library)


@router.post("/lessons", **streaming(schemas.TeachUpdate))
async def teach(
    body: UnreadBody[schemas.TeachRequest], steps: InSteps, streams: Streams
) -> JsonLines:
    """Learns a machine that moves an entity the way that it was played."""
    world, request = await steps.compute(body.size, _read, body)
    return await streams.answer(service.teach, world, request)


@router.post("/pupils")
def examine_pupil(request: schemas.PupilRequest) -> schemas.PupilVerdict:
    """Whether an entity can be taught, before anyone has played it."""
    try:
        refusal = Pupil(runnable(request).entity(request.glyph)).refusal()
    except ValueError as fault:
        raise invalid(str(fault)) from fault
    return schemas.PupilVerdict(refusal=refusal and f"{refusal}.")


@router.post("/bouts", **streaming(schemas.SparUpdate))
async def spar(
    body: UnreadBody[schemas.SparRequest], steps: InSteps, streams: Streams
) -> JsonLines:
    """Evolves an entity to live longer, or to catch more."""
    world, request = await steps.compute(body.size, _read, body)
    return await streams.answer(service.spar, world, request)


@router.get("/sprites")
def suggest_sprites(
    wanted: Annotated[schemas.SpriteRequest, Query()], database: Database
) -> list[SpriteSuggestion]:
    """Twelve sprites: from the library, published, generated and rolled, in that order."""
    library, generator = library_for(database, [wanted.name]), find_generator(database)
    try:
        return sprites.suggest_sprites(wanted.name, wanted.colour, wanted.seed, library, generator)
    except ValueError as fault:
        raise invalid(str(fault)) from fault


def _read(body: Unread[Draft]) -> tuple[Fortress, Draft]:
    request = body.read()
    return runnable(request), request
