from typing import Annotated

from fastapi import APIRouter, Query

from fortress.model.vocabulary import LIMITS
from fortress.search.partner.suggesting.matching import drawings_for
from fortress.sprites.drawings import Drawing, Kind, library

router = APIRouter(tags=["ideas"])


@router.get("/sprites")
def find_sprites(
    name: Annotated[str, Query(max_length=LIMITS.name)] = "", kind: Kind | None = None
) -> list[Drawing]:
    """The bundled sprites: all of them, or those that fit a name, the best first."""
    found = drawings_for(name) if name else library()
    return [one for one in found if kind in (None, one.kind)]
