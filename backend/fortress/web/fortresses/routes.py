from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from fortress.text import dumps
from fortress.web.core.database import Database
from fortress.web.core.pages import attachment
from fortress.web.core.schemas import Paging
from fortress.web.fortresses import lineage, queries, service
from fortress.web.fortresses.schemas import (
    Changes,
    Details,
    Lineage,
    NewFortress,
    Receipt,
    Search,
    SummaryPage,
)
from fortress.web.fortresses.tables import Publication

router = APIRouter(prefix="/fortresses", tags=["fortresses"])

FortressId = Annotated[str, Path(alias="id")]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _named(database: Database, fortress_id: FortressId) -> Publication:
    return queries.require(database, fortress_id)


def _owned(database: Database, fortress_id: FortressId, bearer: Bearer) -> Publication:
    return service.require_owned(database, fortress_id, bearer.credentials if bearer else None)


Named = Annotated[Publication, Depends(_named)]
Owned = Annotated[Publication, Depends(_owned)]


@router.post("", status_code=HTTPStatus.CREATED)
def publish_fortress(database: Database, request: NewFortress) -> Receipt:
    """Publish a fortress. Signed-out work is credited to `dork`."""
    return service.publish(database, request)


@router.get("")
def list_fortresses(database: Database, wanted: Annotated[Search, Query()]) -> SummaryPage:
    """The listed fortresses, newest first."""
    return queries.search(database, wanted)


@router.get("/{id}")
def get_fortress(database: Database, publication: Named) -> Details:
    return queries.details(database, publication)


@router.get("/{id}/text", response_class=PlainTextResponse)
def download_fortress(database: Database, publication: Named) -> PlainTextResponse:
    """The fortress as a file, which names this one as its `parent` unless it is unlisted."""
    text = dumps(queries.details(database, publication).fortress)
    return PlainTextResponse(text, headers=attachment(publication.name, "txt"))


@router.get("/{id}/lineage")
def get_lineage(
    database: Database, publication: Named, paging: Annotated[Paging, Query()]
) -> Lineage:
    """What it is a remix of, and its remixes at any depth."""
    return lineage.trace(database, publication, paging)


@router.patch("/{id}")
def change_fortress(database: Database, publication: Owned, changes: Changes) -> Details:
    """Retitle, describe, list or unlist it. Its definition cannot change."""
    service.change(publication, changes)
    return queries.details(database, publication)


@router.delete("/{id}", status_code=HTTPStatus.NO_CONTENT)
def delete_fortress(publication: Owned) -> None:
    """Delete it. Its remixes stay, and a nameless marker takes its place in their lineage."""
    service.delete(publication)
