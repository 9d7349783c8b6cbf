from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from sqlalchemy.orm import Session

from fortress.web.core.database.transactions import Database
from fortress.web.core.errors import not_found
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.paging import Paging
from fortress.web.core.http.responses import image_response
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId, Pinned
from fortress.web.fortresses.schemas import RevisionNumber, Summary
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import reuse, service
from fortress.web.lineage.comparisons import Comparison, find_comparison, require_comparison
from fortress.web.lineage.schemas import Lineage, Marker, Relative
from fortress.web.simulations.schemas import LevelNumber

router = APIRouter(include_in_schema=False)


class Heading(Summary):
    """What a page says of the fortress that it is about, with no need of the definition."""

    notes: str
    nameable: bool
    latest_revision: int


class PinnedPaging(Paging):
    revision: RevisionNumber | None = None


PinnedPaged = Annotated[PinnedPaging, Query()]


class Branch(NamedTuple):
    relative: Relative | Marker
    depth: int
    adrift: bool  # its parent is on another page, or cannot be shown


@router.get("/f/{id}/family")
async def family_page(
    request: Request, steps: InSteps, fortress_id: FortressId, caller: Anyone, paging: PinnedPaged
) -> HTMLResponse:
    def read(database: Session) -> tuple[Heading, Lineage, Comparison | None]:
        subject = queries.require_revision(database, fortress_id, caller, paging.revision)
        lineage = service.trace(database, database.get_one(Publication, subject.serial), paging)
        return Heading(**subject._mapping), lineage, find_comparison(database, subject)

    heading, lineage, comparison = await steps.in_transaction(read)
    changes = comparison and comparison.stored_sentences
    if comparison and changes is None:
        changes = await steps.compute(comparison.size, comparison.sentences)
    return await run_in_threadpool(
        render,
        request,
        "lineage/family.html",
        details=heading,
        changes=changes,
        compared_with=comparison and comparison.stored_sentences is None and comparison.ancestor,
        lineage=lineage,
        branches=list(_as_tree(lineage.descendants, heading)),
        paging=paging,
    )


@router.get("/f/{id}/reuses/{entity}")
def reuses_page(
    request: Request,
    database: Database,
    fortress_id: FortressId,
    caller: Anyone,
    entity: int,
    paging: PinnedPaged,
) -> HTMLResponse:
    source = queries.require_revision(database, fortress_id, caller, paging.revision)
    if not 0 <= entity < len(source.entity_names):
        raise not_found("This fortress has no such entity.")
    return render(
        request,
        "lineage/reuses.html",
        details=Heading(**source._mapping),
        label=source.entity_names[entity],
        borrowers=reuse.borrowers_of(database, source, entity, paging),
        paging=paging,
    )


@router.get("/f/{id}/changes.svg")
async def changed_map(
    steps: InSteps,
    fortress_id: FortressId,
    caller: Anyone,
    level: LevelNumber | None = None,
    revision: Pinned = None,
) -> Response:
    comparison = await steps.in_transaction(require_comparison, fortress_id, caller, revision)
    picture = await steps.compute(comparison.size, comparison.picture, level)
    return image_response(picture, "image/svg+xml")


def _as_tree(descendants: list[Relative | Marker], root: Heading) -> Iterator[Branch]:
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
