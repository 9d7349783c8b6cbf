from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path

from fortress.model.edits.borrowing import Borrowed
from fortress.web.backpack import service
from fortress.web.backpack.schemas import BorrowRequest, Item, NewItem
from fortress.web.backpack.tables import BackpackItem
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.rate_limits.limiter import Rate, limited

router = APIRouter(prefix="/backpack", tags=["backpack"])


def _own_item(
    account: SignedIn, database: Database, item_id: Annotated[str, Path(alias="id")]
) -> BackpackItem:
    return service.require(database, account, item_id)


OwnItem = Annotated[BackpackItem, Depends(_own_item)]


@router.get("")
def list_backpack(account: SignedIn, database: Database, paging: Paged) -> Page[Item]:
    """The saved entities, oldest first."""
    return service.contents(database, account, paging)


@router.post("", status_code=HTTPStatus.CREATED, dependencies=limited(Rate.CHANGING))
def save_entity(account: Member, caller: Anyone, database: Database, request: NewItem) -> Item:
    """Save a copy of an entity. A backpack holds 10, and ignores duplicates."""
    return service.save(database, caller, account, request)


@router.delete("/{id}", status_code=HTTPStatus.NO_CONTENT)
def drop_entity(database: Database, item: OwnItem) -> None:
    service.take_out(database, item)


@router.post("/{id}/restore")
def put_entity_back(
    account: SignedIn, database: Database, item_id: Annotated[str, Path(alias="id")]
) -> Item:
    """Put back one of the last 10 entities that were taken out."""
    return service.put_back(database, account, item_id)


@router.post("/{id}/imports")
def borrow_entity(database: Database, item: OwnItem, request: BorrowRequest) -> Borrowed:
    """Add it to a fortress, and say how its targets were bound. Nothing is stored."""
    return service.borrow_into(database, item, request)
