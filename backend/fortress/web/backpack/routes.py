from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response

from fortress.model.edits.borrowing import Borrowed
from fortress.model.fortress import Fortress
from fortress.web.backpack import service
from fortress.web.backpack.schemas import BorrowRequest, Item, NewItem
from fortress.web.backpack.tables import BackpackItem
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.http.responses import json_response
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited

router = APIRouter(prefix="/backpack", tags=["backpack"], route_class=UnreadBodyRoute)

ItemId = Annotated[str, Path(alias="id")]


def _own_item(account: SignedIn, database: Database, item_id: ItemId) -> BackpackItem:
    return service.require(database, account, item_id)


OwnItem = Annotated[BackpackItem, Depends(_own_item)]


@router.get("")
def list_backpack(account: SignedIn, database: Database, paging: Paged) -> Page[Item]:
    """The saved entities, oldest first."""
    return service.contents(database, account, paging)


@router.post("", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.CHANGING))
async def save_entity(
    account: Member, caller: Anyone, steps: InSteps, body: UnreadBody[NewItem]
) -> Item:
    """Save a copy of an entity. A backpack holds 10, and ignores duplicates."""
    return await service.save(steps, caller, account, body)


@router.delete("/{id}", status_code=HTTPStatus.NO_CONTENT)
def drop_entity(database: Database, item: OwnItem) -> None:
    service.take_out(database, item)


@router.post("/{id}/restore")
def put_entity_back(account: SignedIn, database: Database, item_id: ItemId) -> Item:
    """Put back one of the last 10 entities that were taken out."""
    return service.put_back(database, account, item_id)


@router.post("/{id}/imports", response_model=Borrowed)
async def borrow_entity(
    account: SignedIn, steps: InSteps, item_id: ItemId, body: UnreadBody[BorrowRequest]
) -> Response:
    """Add it to a fortress, and say how its targets were bound. Nothing is stored."""
    entity_file = await steps.in_transaction(service.file_to_lend, account, item_id)
    return await steps.compute(body.size, _borrowed, entity_file, body)


def _borrowed(entity_file: Fortress, body: Unread[BorrowRequest]) -> Response:
    return json_response(service.borrow_into(entity_file, body.read()))
