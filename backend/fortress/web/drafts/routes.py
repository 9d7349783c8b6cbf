from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Member, SignedIn, caller_of, unauthorized
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.http.unread_bodies import UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps, Steps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.drafts import contents, queries, saving
from fortress.web.drafts.schemas import (
    ID_PATTERN,
    LAST_REVISION,
    DraftDetails,
    DraftReceipt,
    DraftSave,
    DraftStateDetails,
    DraftStateSummary,
    DraftSummary,
)


async def _require_meant_account(request: Request) -> None:
    """An open tab's cookie can become another person's, so the tab says whom it means."""
    account, meant = caller_of(request).account, request.headers.get("fortress-account")
    if account and meant not in (None, account.key):
        raise unauthorized("Another account is signed in now.")


router = APIRouter(
    tags=["drafts"],
    route_class=UnreadBodyRoute,
    dependencies=[Depends(_require_meant_account)],
)

DraftId = Annotated[str, Path(alias="id", pattern=ID_PATTERN)]
Revision = Annotated[int, Path(ge=1, le=LAST_REVISION)]
_CHANGES = limited(Rate.SAVING)


@router.put("/drafts/{id}", dependencies=_CHANGES)
async def save_draft(
    account: Member, steps: InSteps, draft_id: DraftId, body: UnreadBody[DraftSave]
) -> DraftReceipt:
    """Save under an id of your choice. A stale `revision` gets 409, and a repeat is harmless."""
    packed = await contents.work_on(steps, body.size, contents.pack, body)
    return await steps.short.in_transaction(saving.save, account, draft_id, packed)


@router.get("/drafts")
def list_drafts(account: SignedIn, database: Database, paging: Paged) -> Page[DraftSummary]:
    """Your own drafts, the last saved first."""
    return queries.page_of_drafts(database, account, paging)


@router.get("/drafts/{id}", response_model=DraftDetails)
async def read_draft(account: SignedIn, steps: InSteps, draft_id: DraftId) -> Response:
    """The draft in the form in which it was saved."""
    return await _answer(steps, await steps.in_transaction(queries.read, account, draft_id, False))


@router.delete("/drafts/{id}", status_code=HTTPStatus.NO_CONTENT, dependencies=_CHANGES)
def delete_draft(
    account: SignedIn,
    database: Database,
    draft_id: DraftId,
    revision: Annotated[int | None, Query(description="Give 409 unless it is still this.")] = None,
) -> None:
    """It can be brought back for 30 days."""
    saving.delete(database, account, draft_id, revision)


@router.get("/drafts/{id}/states")
def list_draft_states(
    account: SignedIn, database: Database, draft_id: DraftId, paging: Paged
) -> Page[DraftStateSummary]:
    """The earlier states that are kept, the newest first."""
    return queries.page_of_states(database, account, draft_id, paging)


@router.get("/drafts/{id}/states/{revision}", response_model=DraftStateDetails)
async def read_draft_state(
    account: SignedIn, steps: InSteps, draft_id: DraftId, revision: Revision
) -> Response:
    stored = await steps.in_transaction(queries.read_state, account, draft_id, revision)
    return await _answer(steps, stored)


@router.post("/drafts/{id}/states/{revision}/restore", dependencies=_CHANGES)
def restore_draft_state(
    account: Member, database: Database, draft_id: DraftId, revision: Revision
) -> DraftReceipt:
    """Save an earlier state as the next revision. What it replaces becomes an earlier state."""
    return saving.restore_state(database, account, draft_id, revision)


@router.get("/deleted-drafts")
def list_deleted_drafts(account: SignedIn, database: Database, paging: Paged) -> Page[DraftSummary]:
    """Those deleted in the last 30 days, the last deleted first."""
    return queries.page_of_drafts(database, account, paging, deleted=True)


@router.get("/deleted-drafts/{id}", response_model=DraftDetails)
async def read_deleted_draft(account: SignedIn, steps: InSteps, draft_id: DraftId) -> Response:
    return await _answer(steps, await steps.in_transaction(queries.read, account, draft_id, True))


@router.post("/deleted-drafts/{id}/restore", dependencies=_CHANGES)
def bring_draft_back(account: Member, database: Database, draft_id: DraftId) -> DraftReceipt:
    return saving.bring_back(database, account, draft_id)


@router.delete("/deleted-drafts/{id}", status_code=HTTPStatus.NO_CONTENT, dependencies=_CHANGES)
def erase_draft(account: SignedIn, database: Database, draft_id: DraftId) -> None:
    """Delete it for good, with its earlier states."""
    saving.erase(database, account, draft_id)


async def _answer(steps: Steps, stored: contents.Stored) -> Response:
    answer = await contents.work_on(steps, stored.size, contents.as_response, stored)
    answer.headers["Cache-Control"] = "no-store"
    return answer
