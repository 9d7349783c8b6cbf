from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Query
from fastapi.responses import PlainTextResponse

from fortress.text import dumps
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn, Unbanned
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.http.responses import attachment
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.core.settings import Configured
from fortress.web.fortresses import claims, editing, lists, publishing, queries
from fortress.web.fortresses.schemas import Changes, Details, NewFortress, Receipt, Search, Summary
from fortress.web.fortresses.tables import Publication

router = APIRouter(tags=["fortresses"])

FortressId = Annotated[str, Path(alias="id")]


def _visible(database: Database, fortress_id: FortressId, caller: Anyone) -> Publication:
    return queries.require(database, fortress_id, caller)


def _owned(database: Database, fortress_id: FortressId, caller: Anyone) -> Publication:
    return queries.require_owned(database, fortress_id, caller)


Visible = Annotated[Publication, Depends(_visible)]
Owned = Annotated[Publication, Depends(_owned)]


@router.post("/fortresses", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.PUBLISHING))
def publish_fortress(
    caller: Unbanned,
    database: Database,
    settings: Configured,
    request: NewFortress,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> Receipt:
    """Signed-out work is credited to `dork`. A repeat with the same key publishes nothing more."""
    held = settings.hold_new_posts
    return publishing.publish(database, caller, request, held=held, key=idempotency_key)


@router.get("/fortresses")
def list_fortresses(database: Database, wanted: Annotated[Search, Query()]) -> Page[Summary]:
    """The listed fortresses."""
    return lists.search(database, wanted)


@router.get("/me/fortresses")
def list_own_fortresses(database: Database, account: SignedIn, paging: Paged) -> Page[Summary]:
    """Newest first, with those that are unlisted, held or hidden."""
    return lists.made_by(database, account.serial, paging, unlisted=True, unshown=True)


@router.get("/fortresses/{id}")
def get_fortress(database: Database, publication: Visible) -> Details:
    return queries.details(database, publication)


@router.get("/fortresses/{id}/text", response_class=PlainTextResponse)
def download_fortress(database: Database, publication: Visible) -> PlainTextResponse:
    """The fortress as a file, which names this one as its `parent` unless it is unlisted."""
    text = dumps(queries.details(database, publication).fortress)
    return PlainTextResponse(text, headers=attachment(publication.name, "txt"))


@router.patch("/fortresses/{id}", dependencies=limited(Rate.CHANGING))
def change_fortress(
    _: Unbanned, database: Database, settings: Configured, publication: Owned, changes: Changes
) -> Details:
    """Retitle, describe, list or unlist it. Its definition cannot change."""
    editing.change(database, publication, changes, held=settings.hold_new_posts)
    return queries.details(database, publication)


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
    editing.erase(database, publication)
