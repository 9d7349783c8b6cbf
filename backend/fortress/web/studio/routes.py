from http import HTTPStatus

from fastapi import APIRouter, Response

from fortress.model.characters import on_one_line, printable
from fortress.model.edits.importing import import_entities
from fortress.text import dumps, sokoban
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.errors import SiteError
from fortress.web.core.http.responses import json_response
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.studio.schemas import CollectionRequest, Converted, Import, ImportRequest

MOST_FAULTS = 20

router = APIRouter(tags=["studio"], route_class=UnreadBodyRoute)


@router.post("/imports", response_model=Import)
async def import_into_fortress(steps: InSteps, body: UnreadBody[ImportRequest]) -> Response:
    """Add a file's entities to a fortress. Nothing is stored."""
    return await steps.compute(body.size, _imported, body)


@router.post("/conversions", response_model=Converted, dependencies=limited(Rate.COMPUTING))
async def convert_collection(steps: InSteps, body: UnreadBody[CollectionRequest]) -> Response:
    """Make a game of the usable levels of a Sokoban collection. Nothing is stored."""
    return await steps.compute(body.size, _converted, body)


def _imported(body: Unread[ImportRequest]) -> Response:
    request = body.read()
    into = runnable(FortressInput(fortress=request.into))
    imported = import_entities(into, valid(request), request.bindings)
    fortress = runnable(FortressInput(fortress=imported.fortress))
    return json_response(
        Import(fortress=fortress, glyphs=imported.glyphs, bindings=imported.bindings)
    )


def _converted(body: Unread[CollectionRequest]) -> Response:
    request = body.read()
    name = on_one_line(printable(request.name))
    try:
        fortress, left_out, faults = sokoban.convert_usable(request.text, name)
    except sokoban.SokobanError as error:
        raise SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, _sentence(error.faults[0])) from error
    converted = Converted(
        text=dumps(fortress),
        levels=fortress.level_count,
        left_out=left_out,
        faults=[_sentence(fault) for fault in faults[:MOST_FAULTS]],
    )
    return json_response(converted)


def _sentence(fault: sokoban.Fault) -> str:
    return f"Line {fault.line}: {fault.message.removesuffix('.')}."
