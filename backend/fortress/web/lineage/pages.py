from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from fortress.render.svg import draw_start
from fortress.web.core.database.transactions import Database
from fortress.web.core.errors import not_found
from fortress.web.core.http.paging import Paged
from fortress.web.core.http.responses import image_response
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import Visible
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import reuse, service
from fortress.web.lineage.schemas import Marker, Relative
from fortress.web.simulations.schemas import LevelNumber

router = APIRouter(include_in_schema=False)


class Branch(NamedTuple):
    relative: Relative | Marker
    depth: int
    adrift: bool  # its parent is on another page, or cannot be shown


@router.get("/f/{id}/family")
def family_page(
    request: Request, database: Database, publication: Visible, paging: Paged
) -> HTMLResponse:
    lineage = service.trace(database, publication, paging)
    return render(
        request,
        "lineage/family.html",
        details=queries.details(database, publication),
        descent=service.descent_of(database, publication),
        lineage=lineage,
        branches=list(_as_tree(lineage.descendants, publication)),
        paging=paging,
    )


@router.get("/f/{id}/reuses/{entity}")
def reuses_page(
    request: Request, database: Database, publication: Visible, entity: int, paging: Paged
) -> HTMLResponse:
    if not 0 <= entity < len(publication.entity_names):
        raise not_found("This fortress has no such entity.")
    return render(
        request,
        "lineage/reuses.html",
        details=queries.details(database, publication),
        label=publication.entity_names[entity],
        borrowers=reuse.borrowers_of(database, publication, entity, paging),
        paging=paging,
    )


@router.get("/f/{id}/changes.svg")
def changed_map(
    database: Database, publication: Visible, level: LevelNumber | None = None
) -> Response:
    difference = service.difference(database, publication, level)
    picture = draw_start(publication.definition, difference.cells, difference.level)
    return image_response(picture, "image/svg+xml")


def _as_tree(descendants: list[Relative | Marker], root: Publication) -> Iterator[Branch]:
    """Each below its parent."""
    present = {relative.id for relative in descendants}
    children = defaultdict(list)
    for relative in reversed(descendants):
        children[relative.parent_id if relative.parent_id in present else None].append(relative)
    root_id = root.id if root.nameable else None
    stack = [Branch(top, 0, top.parent_id != root_id) for top in children[None]]
    while stack:
        branch = stack.pop()
        yield branch
        stack += [Branch(one, branch.depth + 1, False) for one in children[branch.relative.id]]
