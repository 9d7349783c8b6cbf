from fastapi import APIRouter

from fortress.model.edits.importing import import_entities
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable, valid
from fortress.web.studio.schemas import Import, ImportRequest

router = APIRouter(tags=["studio"])


@router.post("/imports")
def import_into_fortress(request: ImportRequest) -> Import:
    """Add a file's entities to a fortress. Nothing is stored."""
    into = runnable(FortressInput(fortress=request.into))
    imported = import_entities(into, valid(request), request.bindings)
    fortress = runnable(FortressInput(fortress=imported.fortress))
    return Import(fortress=fortress, glyphs=imported.glyphs, bindings=imported.bindings)
