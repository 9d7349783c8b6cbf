from fastapi import APIRouter

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.jobs.steps import InSteps
from fortress.web.fortresses.routes import FortressId, Pinned, Visible, VisibleRevision
from fortress.web.lineage import reuse, service
from fortress.web.lineage.comparisons import require_comparison
from fortress.web.lineage.schemas import Difference, Lineage, Reuse
from fortress.web.simulations.schemas import LevelNumber

router = APIRouter(prefix="/fortresses/{id}", tags=["lineage"])


@router.get("/lineage")
def get_lineage(database: Database, publication: Visible, paging: Paged) -> Lineage:
    """What it is a remix of, and its remixes at any depth: up to `limit` of each."""
    return service.trace(database, publication, paging)


@router.get("/changes")
async def get_changes(
    steps: InSteps,
    fortress_id: FortressId,
    caller: Anyone,
    level: LevelNumber | None = None,
    revision: Pinned = None,
) -> Difference:
    """How it differs from its nearest public ancestor. By default, in the first changed level."""
    comparison = await steps.in_transaction(require_comparison, fortress_id, caller, revision)
    return await steps.compute(comparison.size, comparison.difference, level)


@router.get("/reuses")
def list_reuses(database: Database, source: VisibleRevision, paging: Paged) -> Page[Reuse]:
    """The listed fortresses that have borrowed its entities, oldest first."""
    return reuse.reuses_of(database, source, paging)
