from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from fortress.model.characters import quote, tidy_glyph
from fortress.model.edits.borrowing import Borrowed, borrow, spell_origin, with_companions
from fortress.model.fortress import Fortress
from fortress.web.accounts import users
from fortress.web.backpack.schemas import BorrowRequest, Item, NewItem
from fortress.web.backpack.tables import BackpackItem
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.clock import now
from fortress.web.core.errors import SiteError, invalid, not_found
from fortress.web.core.http.callers import Account, Caller
from fortress.web.core.http.paging import Page, Paging, fetch_by_offset
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import is_id
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication

CAPACITY = 10


async def save(steps: Steps, caller: Caller, account: Account, body: Unread[NewItem]) -> Item:
    """One that the backpack holds already is not added again."""
    wanted = await steps.compute(body.size, _wanted, body)
    return await steps.in_transaction(_save, caller, account, wanted)


def _wanted(body: Unread[NewItem]) -> NewItem | Fortress:
    """The entity file, unless that is to come from a published fortress."""
    request = body.read()
    if request.fortress_id is not None:
        return request
    fortress = valid(FortressInput(text=request.text, fortress=request.fortress))
    return _entity_file(fortress, request.glyph)


def _entity_file(fortress: Fortress, typed_glyph: str) -> Fortress:
    glyph = tidy_glyph(typed_glyph)
    if glyph not in fortress.labels():
        raise invalid(f"glyph: no entity there has the glyph {quote(glyph)}")
    return with_companions(fortress, glyph)


def _save(database: Session, caller: Caller, account: Account, wanted: NewItem | Fortress) -> Item:
    if isinstance(wanted, Fortress):
        source, entity_file = None, wanted
    else:
        source = queries.require(database, wanted.fortress_id or "", caller)
        entity_file = _entity_file(_with_every_origin(database, source), wanted.glyph)
    users.lock(database, account.serial)  # so that saves made at once count each other
    if duplicate := _find_duplicate_or_require_room(database, account, entity_file):
        return _describe(database, duplicate)
    item = BackpackItem(
        user_serial=account.serial, entity_file=entity_file, source_serial=source and source.serial
    )
    database.add(item)
    database.flush()
    return _describe(database, item)


def take_out(database: Session, item: BackpackItem) -> None:
    users.lock(database, item.user_serial)
    for oldest in _taken_out(database, item.user_serial)[CAPACITY - 1 :]:
        database.delete(oldest)
    item.taken_out_at = now()


def put_back(database: Session, account: Account, item_id: str) -> Item:
    users.lock(database, account.serial)
    item = next((one for one in _taken_out(database, account.serial) if one.id == item_id), None)
    if item is None:
        raise not_found(f"Only the last {CAPACITY} entities that you took out can be put back.")
    if duplicate := _find_duplicate_or_require_room(database, account, item.entity_file):
        database.delete(item)
        return _describe(database, duplicate)
    item.taken_out_at = None
    return _describe(database, item)


def taken_out(database: Session, account: Account, since: datetime | None = None) -> list[Item]:
    """Those that can be put back, the latest first."""
    return [_describe(database, item) for item in _taken_out(database, account.serial, since)]


def contents(database: Session, account: Account, paging: Paging) -> Page[Item]:
    rows, next_cursor = fetch_by_offset(database, _current_items(account), paging)
    return Page(
        items=[_describe(database, row["BackpackItem"]) for row in rows], next_cursor=next_cursor
    )


def require(database: Session, account: Account, item_id: str) -> BackpackItem:
    item = (
        database.scalar(_current_items(account).filter_by(id=item_id)) if is_id(item_id) else None
    )
    if item is None:
        raise not_found("That is not in your backpack.")
    return item


def file_to_lend(database: Session, account: Account, item_id: str) -> Fortress:
    entity_file = require(database, account, item_id).entity_file
    entities = credits.mask_origins(database, entity_file.entities, creditable=True)
    return replace(entity_file, entities=entities)


def borrow_into(entity_file: Fortress, request: BorrowRequest) -> Borrowed:
    into = runnable(FortressInput(fortress=request.into))
    try:
        borrowed = borrow(into, entity_file, request.bindings)
    except ValueError as fault:
        raise invalid(f"bindings: {fault}") from fault
    return replace(borrowed, fortress=runnable(FortressInput(fortress=borrowed.fortress)))


def _with_every_origin(database: Session, source: Publication) -> Fortress:
    """What was itself borrowed stays credited to its first maker."""
    fortress = credits.with_origins(database, source)
    entities = tuple(
        replace(entity, origin=entity.origin or spell_origin(source.id, number))
        for number, entity in enumerate(fortress.entities)
    )
    return replace(fortress, entities=entities)


def _current_items(account: Account) -> Select[BackpackItem]:
    query = select(BackpackItem).filter_by(user_serial=account.serial, taken_out_at=None)
    return query.order_by(BackpackItem.serial)


def _taken_out(
    database: Session, user: int, since: datetime | None = None
) -> Sequence[BackpackItem]:
    when = BackpackItem.taken_out_at
    query = (
        select(BackpackItem)
        .filter_by(user_serial=user)
        .where(when >= since if since else when.is_not(None))
    )
    return database.scalars(query.order_by(when.desc())).all()


def _find_duplicate_or_require_room(
    database: Session, account: Account, entity_file: Fortress
) -> BackpackItem | None:
    """The item that is the same as this one. With none, there must be room for another."""
    items = database.scalars(_current_items(account)).all()
    bare = credits.without_origins(entity_file)
    duplicate = next(
        (one for one in items if credits.without_origins(one.entity_file) == bare), None
    )
    if duplicate is None and len(items) >= CAPACITY:
        detail = f"Your backpack is full: it holds {CAPACITY} entities. Take one out first."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    return duplicate


def _describe(database: Session, item: BackpackItem) -> Item:
    entity, *companions = credits.mask_origins(
        database, item.entity_file.entities, creditable=False
    )
    query = queries.SUMMARIES.where(Publication.serial == item.source_serial, Publication.public)
    source = database.execute(query).mappings().first()
    return Item(
        id=item.id,
        glyph=entity.glyph,
        name=entity.name,
        entity=entity,
        companions=companions,
        numbers=list(item.entity_file.numbers),
        source=Summary(**source) if source else None,
    )
