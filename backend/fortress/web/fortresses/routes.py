from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Query, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy.orm import Session

from fortress.text import dumps
from fortress.web.core.database.reading import AnyRow, Reading
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn, Unbanned
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.http.responses import attachment, json_response
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.core.settings import Configured
from fortress.web.fortresses import claims, editing, history, lists, publishing, queries, updating
from fortress.web.fortresses.schemas import (
    Changes,
    Details,
    NewFortress,
    NewRevision,
    Receipt,
    RevisionNumber,
    RevisionSummary,
    Search,
    Summary,
)
from fortress.web.fortresses.snapshots import Snapshot, require_snapshot, snapshot_of
from fortress.web.fortresses.tables import Publication
from fortress.web.search.service import search

router = APIRouter(tags=["fortresses"], route_class=UnreadBodyRoute)

FortressId = Annotated[str, Path(alias="id")]
Pinned = Annotated[RevisionNumber | None, Query()]
IdempotencyKey = Annotated[str | None, Header(max_length=200)]


def _visible(database: Database, fortress_id: FortressId, caller: Anyone) -> Publication:
    return queries.require(database, fortress_id, caller)


def _owned(database: Database, fortress_id: FortressId, caller: Anyone) -> Publication:
    return queries.require_owned(database, fortress_id, caller)


def _visible_revision(
    database: Database, fortress_id: FortressId, caller: Anyone, revision: Pinned = None
) -> AnyRow:
    return queries.require_revision(database, fortress_id, caller, revision)


async def _visible_snapshot(
    steps: InSteps, fortress_id: FortressId, caller: Anyone, revision: Pinned = None
) -> Snapshot:
    return await steps.in_transaction(require_snapshot, fortress_id, caller, revision)


Visible = Annotated[Publication, Depends(_visible)]
VisibleRevision = Annotated[AnyRow, Depends(_visible_revision)]
Owned = Annotated[Publication, Depends(_owned)]
# For a route that works on the whole definition, and so must hold no connection.
VisibleSnapshot = Annotated[Snapshot, Depends(_visible_snapshot)]


@router.post("/fortresses", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.PUBLISHING))
async def publish_fortress(
    caller: Unbanned,
    steps: InSteps,
    settings: Configured,
    body: UnreadBody[NewFortress],
    idempotency_key: IdempotencyKey = None,
) -> Receipt:
    """Signed-out work is credited to `dork`. A repeat with the same key publishes nothing more."""
    held = settings.hold_new_posts
    return await publishing.publish(steps, caller, body, held=held, key=idempotency_key)


@router.get("/fortresses")
def list_fortresses(reader: Reading, wanted: Annotated[Search, Query()]) -> Page[Summary]:
    """The listed fortresses."""
    return search(reader, wanted).summaries()


@router.get("/me/fortresses")
def list_own_fortresses(reader: Reading, account: SignedIn, paging: Paged) -> Page[Summary]:
    """Newest first, with those that are unlisted, held or hidden."""
    return lists.made_by(reader, account.serial, paging, unlisted=True, unshown=True).summaries()


@router.get("/fortresses/{id}", response_model=Details)
async def get_fortress(steps: InSteps, snapshot: VisibleSnapshot) -> Response:
    return await steps.compute(snapshot.size, _as_json, snapshot)


@router.get("/fortresses/{id}/text", response_class=PlainTextResponse)
async def download_fortress(steps: InSteps, snapshot: VisibleSnapshot) -> PlainTextResponse:
    """The fortress as a file, which names this one as its `parent` unless it is unlisted."""
    return await steps.compute(snapshot.size, _as_file, snapshot)


@router.post(
    "/fortresses/{id}/revisions",
    status_code=HTTPStatus.CREATED,
    dependencies=limited(Rate.PUBLISHING),
)
async def publish_revision(
    caller: Unbanned,
    steps: InSteps,
    settings: Configured,
    fortress_id: FortressId,
    body: UnreadBody[NewRevision],
    idempotency_key: IdempotencyKey = None,
) -> Summary:
    """Update it at the same address. An update that changes nothing gets a 409."""
    return await updating.publish_update(
        steps, caller, fortress_id, body, held=settings.hold_new_posts, key=idempotency_key
    )


@router.get("/fortresses/{id}/revisions")
def list_revisions(
    database: Database, caller: Anyone, publication: Visible, paging: Paged
) -> Page[RevisionSummary]:
    """Oldest first. Its maker and moderators also get those that are not shown."""
    return history.list_revisions(database, publication, caller, paging)


@router.patch("/fortresses/{id}", response_model=Details, dependencies=limited(Rate.CHANGING))
async def change_fortress(
    caller: Unbanned,
    steps: InSteps,
    settings: Configured,
    fortress_id: FortressId,
    body: UnreadBody[Changes],
) -> Response:
    """Retitle, describe, list or unlist it. To change more, publish a revision."""

    def read(database: Session) -> Snapshot:
        return snapshot_of(database, queries.require_owned(database, fortress_id, caller))

    def write(database: Session, changes: Changes) -> Snapshot:
        publication = queries.require_owned(database, fortress_id, caller)
        editing.change(database, publication, changes, held=settings.hold_new_posts)
        return snapshot_of(database, publication)

    before = await steps.in_transaction(read)
    changes = await steps.compute(before.size + body.size, _checked_changes, before, body)
    after = await steps.in_transaction(write, changes)
    return await steps.compute(after.size, _as_json, after)


@router.post("/fortresses/{id}/claim", dependencies=limited(Rate.CHANGING))
def claim_fortress(
    account: Member, caller: Anyone, database: Database, publication: Visible
) -> Summary:
    """Credit to the account what this browser published signed out."""
    claims.claim(database, caller, account, publication)
    return queries.summarise(database, publication)


@router.delete("/fortresses/{id}", status_code=HTTPStatus.NO_CONTENT)
def delete_fortress(database: Database, publication: Owned) -> None:
    """Delete it. Its remixes stay, and a nameless marker takes its place in their lineage."""
    editing.erase(database, Publication.serial == publication.serial)


def _as_json(snapshot: Snapshot) -> Response:
    return json_response(snapshot.details())


def _as_file(snapshot: Snapshot) -> PlainTextResponse:
    details = snapshot.details()
    return PlainTextResponse(dumps(details.fortress), headers=attachment(details.name, "txt"))


def _checked_changes(snapshot: Snapshot, body: Unread[Changes]) -> Changes:
    return editing.check_words(snapshot, body.read())
