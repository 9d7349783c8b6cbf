from http import HTTPStatus

from fastapi import APIRouter

from fortress.model.characters import on_one_line, printable
from fortress.model.edits.importing import import_entities
from fortress.text import dumps, sokoban
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.errors import SiteError
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.studio.schemas import CollectionRequest, Converted, Import, ImportRequest

MOST_FAULTS = 20

router = APIRouter(tags=["studio"])


@router.post("/imports")
def import_into_fortress(request: ImportRequest) -> Import:
    """Add a file's entities to a fortress. Nothing is stored."""
    into = runnable(FortressInput(fortress=request.into))
    imported = import_entities(into, valid(request), request.bindings)
    fortress = runnable(FortressInput(fortress=imported.fortress))
    return Import(fortress=fortress, glyphs=imported.glyphs, bindings=imported.bindings)


@router.post("/conversions", dependencies=limited(Rate.COMPUTING))
def convert_collection(request: CollectionRequest) -> Converted:
    """Make a game of the usable levels of a Sokoban collection. Nothing is stored."""
    name = on_one_line(printable(request.name))
    try:
        fortress, left_out, faults = sokoban.convert_usable(request.text, name)
    except sokoban.SokobanError as error:
        raise SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, _sentence(error.faults[0])) from error
    return Converted(
        text=dumps(fortress),
        levels=fortress.level_count,
        left_out=left_out,
        faults=[_sentence(fault) for fault in faults[:MOST_FAULTS]],
    )


def _sentence(fault: sokoban.Fault) -> str:
    return f"Line {fault.line}: {fault.message.removesuffix('.')}."
