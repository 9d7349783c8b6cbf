from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response

from fortress.model.edits.borrowing import Borrowed
from fortress.web.backpack import entity_files, service
from fortress.web.backpack.items import StoredItem, size_of
from fortress.web.backpack.schemas import BorrowRequest, Item, NewItem
from fortress.web.backpack.tables import BackpackItem
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn
from fortress.web.core.http.paging import Page, Paged
from fortress.web.core.http.responses import json_response
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps, Steps
from fortress.web.core.rate_limits.limiter import Rate, limited

router = APIRouter(prefix="/backpack", tags=["backpack"], route_class=UnreadBodyRoute)

ItemId = Annotated[str, Path(alias="id")]


def _own_item(account: SignedIn, database: Database, item_id: ItemId) -> BackpackItem:
    return service.require(database, account, item_id)


OwnItem = Annotated[BackpackItem, Depends(_own_item)]


@router.get("", response_model=Page[Item])
async def list_backpack(account: SignedIn, steps: InSteps, paging: Paged) -> Response:
    """The saved entities, oldest first."""
    items, next_cursor = await steps.in_transaction(service.page_of_contents, account, paging)
    return await steps.compute(size_of(items), _as_page, items, next_cursor)


@router.post(
    "", response_model=Item, status_code=HTTPStatus.CREATED, dependencies=limited(Rate.CHANGING)
)
async def save_entity(
    account: Member, caller: Anyone, steps: InSteps, body: UnreadBody[NewItem]
) -> Response:
    """Save a copy of an entity. A backpack holds 10, and ignores duplicates."""
    answer = await _answer(steps, await service.save(steps, caller, account, body))
    answer.status_code = HTTPStatus.CREATED
    return answer


@router.delete("/{id}", status_code=HTTPStatus.NO_CONTENT)
def drop_entity(database: Database, item: OwnItem) -> None:
    service.take_out(database, item)


@router.post("/{id}/restore", response_model=Item)
async def put_entity_back(account: SignedIn, steps: InSteps, item_id: ItemId) -> Response:
    """Put back one of the last 10 entities that were taken out."""
    return await _answer(steps, await service.put_back(steps, account, item_id))


@router.post("/{id}/imports", response_model=Borrowed)
async def borrow_entity(
    account: SignedIn, steps: InSteps, item_id: ItemId, body: UnreadBody[BorrowRequest]
) -> Response:
    """Add it to a fortress, and say how its targets were bound. Nothing is stored."""
    item = await steps.in_transaction(service.item_to_lend, account, item_id)
    return await steps.compute(size_of([item]) + body.size, _borrowed, item, body)


async def _answer(steps: Steps, item: StoredItem) -> Response:
    return await steps.compute(size_of([item]), _as_json, item)


def _as_json(item: StoredItem) -> Response:
    return json_response(item.describe())


def _as_page(items: list[StoredItem], next_cursor: str | None) -> Response:
    described = [item.describe() for item in items]
    return json_response(Page[Item](items=described, next_cursor=next_cursor))


def _borrowed(item: StoredItem, body: Unread[BorrowRequest]) -> Response:
    return json_response(entity_files.borrow_into(item.entity_file(), body.read()))
