from collections.abc import Callable, Sequence
from datetime import datetime
from http import HTTPStatus

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.backpack import entity_files
from fortress.web.backpack.items import StoredItem, read_item
from fortress.web.backpack.schemas import NewItem
from fortress.web.backpack.tables import BackpackItem
from fortress.web.core.clock import now
from fortress.web.core.errors import SiteError, not_found
from fortress.web.core.http.callers import Account, Caller
from fortress.web.core.http.paging import Paging, fetch_by_offset
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import is_id
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.snapshots import read_definition, size_as_text

CAPACITY = 10


async def save(steps: Steps, caller: Caller, account: Account, body: Unread[NewItem]) -> StoredItem:
    """One that the backpack holds already is not added again."""
    wanted = await steps.compute(body.size, entity_files.from_request, body)
    if isinstance(wanted, str):
        source, entity_file = None, wanted
    else:
        source = await steps.in_transaction(_read_source, caller, wanted)
        size = size_as_text(source.definition)
        entity_file = await steps.compute(size, entity_files.from_source, source, wanted.glyph)

    def add(database: Session, duplicate: BackpackItem | None) -> BackpackItem:
        source_serial = queries.require(database, source.id, caller).serial if source else None
        if duplicate:
            return duplicate
        item = BackpackItem(
            user_serial=account.serial, entity_file=entity_file, source_serial=source_serial
        )
        database.add(item)
        database.flush()
        return item

    return await _admit(steps, account, entity_file, add)


def take_out(database: Session, item: BackpackItem) -> None:
    users.lock(database, item.user_serial)
    for oldest in _taken_out(database, item.user_serial)[CAPACITY - 1 :]:
        database.delete(oldest)
    item.taken_out_at = now()


async def put_back(steps: Steps, account: Account, item_id: str) -> StoredItem:
    def read(database: Session) -> str:
        return _require_taken_out(database, account, item_id).entity_file

    def restore(database: Session, duplicate: BackpackItem | None) -> BackpackItem:
        item = _require_taken_out(database, account, item_id)
        if duplicate:
            database.delete(item)
            return duplicate
        item.taken_out_at = None
        return item

    return await _admit(steps, account, await steps.in_transaction(read), restore)


def taken_out(
    database: Session, account: Account, since: datetime | None = None
) -> list[StoredItem]:
    """Those that can be put back, the latest first."""
    return [read_item(database, item) for item in _taken_out(database, account.serial, since)]


def contents(database: Session, account: Account) -> list[StoredItem]:
    return [read_item(database, item) for item in database.scalars(_current_items(account)).all()]


def page_of_contents(
    database: Session, account: Account, paging: Paging
) -> tuple[list[StoredItem], str | None]:
    rows, next_cursor = fetch_by_offset(database, _current_items(account), paging)
    return [read_item(database, row["BackpackItem"]) for row in rows], next_cursor


def require(database: Session, account: Account, item_id: str) -> BackpackItem:
    item = (
        database.scalar(_current_items(account).filter_by(id=item_id)) if is_id(item_id) else None
    )
    if item is None:
        raise not_found("That is not in your backpack.")
    return item


def item_to_lend(database: Session, account: Account, item_id: str) -> StoredItem:
    return read_item(database, require(database, account, item_id), creditable=True)


async def _admit(
    steps: Steps,
    account: Account,
    entity_file: str,
    write: Callable[[Session, BackpackItem | None], BackpackItem],
) -> StoredItem:
    """`write` is given the item that is the same as this one. With none, there must be room."""

    def read(database: Session) -> dict[str, str]:
        return {item.id: item.entity_file for item in database.scalars(_current_items(account))}

    def write_if_unchanged(database: Session, ids: set[str], same: str | None) -> StoredItem | None:
        users.lock(database, account.serial)  # so that saves made at once count each other
        items = {item.id: item for item in database.scalars(_current_items(account))}
        if items.keys() != ids:
            return None
        if same is None and len(items) >= CAPACITY:
            detail = f"Your backpack is full: it holds {CAPACITY} entities. Take one out first."
            raise SiteError(HTTPStatus.CONFLICT, detail)
        return read_item(database, write(database, items[same] if same else None))

    while True:
        held = await steps.in_transaction(read)
        size = size_as_text(entity_file, *held.values())
        same = await steps.compute(size, entity_files.find_same, entity_file, held)
        if item := await steps.in_transaction(write_if_unchanged, set(held), same):
            return item


def _read_source(database: Session, caller: Caller, wanted: NewItem) -> entity_files.Source:
    source = queries.require_revision(database, wanted.fortress_id or "", caller, wanted.revision)
    origins = credits.every_origin(database, source.serial, source.revision)
    definition = read_definition(database, source.serial, source.revision)
    return entity_files.Source(source.id, source.revision, definition, origins)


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


def _require_taken_out(database: Session, account: Account, item_id: str) -> BackpackItem:
    item = next((one for one in _taken_out(database, account.serial) if one.id == item_id), None)
    if item is None:
        raise not_found(f"Only the last {CAPACITY} entities that you took out can be put back.")
    return item
