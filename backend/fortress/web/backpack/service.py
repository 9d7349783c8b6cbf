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
from fortress.web.backpack.tables import Keepsake
from fortress.web.compiler.schemas import Source
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.callers import Account, Caller
from fortress.web.core.database import now
from fortress.web.core.errors import SiteError, invalid, not_found
from fortress.web.core.identifiers import is_id
from fortress.web.core.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication

CAPACITY = 10


def save(database: Session, caller: Caller, account: Account, request: NewItem) -> Item:
    """One that the backpack holds already is not added again."""
    source = None
    if request.fortress_id is None:
        fortress = valid(Source(text=request.text, fortress=request.fortress))
    else:
        source = queries.require(database, request.fortress_id, caller)
        fortress = _with_every_origin(database, source)
    glyph = tidy_glyph(request.glyph)
    if glyph not in fortress.labels():
        raise invalid(f"glyph: no entity there has the glyph {quote(glyph)}")
    party = Fortress(entities=with_companions(fortress, glyph))
    users.hold(database, account.serial)  # so that saves made at once count each other
    if twin := _twin_or_room(database, account, party):
        return _item(database, twin)
    kept = Keepsake(user_serial=account.serial, party=party, source_serial=source and source.serial)
    database.add(kept)
    database.flush()
    return _item(database, kept)


def take_out(database: Session, kept: Keepsake) -> None:
    users.hold(database, kept.user_serial)
    for oldest in _taken_out(database, kept.user_serial)[CAPACITY - 1 :]:
        database.delete(oldest)
    kept.taken_out_at = now()


def put_back(database: Session, account: Account, item_id: str) -> Item:
    users.hold(database, account.serial)
    kept = next((one for one in _taken_out(database, account.serial) if one.id == item_id), None)
    if kept is None:
        raise not_found(f"Only the last {CAPACITY} entities that you took out can be put back.")
    if twin := _twin_or_room(database, account, kept.party):
        database.delete(kept)
        return _item(database, twin)
    kept.taken_out_at = None
    return _item(database, kept)


def taken_out(database: Session, account: Account, since: datetime | None = None) -> list[Item]:
    """Those that can be put back, the latest first."""
    return [_item(database, kept) for kept in _taken_out(database, account.serial, since)]


def contents(database: Session, account: Account, paging: Paging) -> Page[Item]:
    rows, next_cursor = fetch_by_offset(database, _packed(account), paging)
    return Page(items=[_item(database, row["Keepsake"]) for row in rows], next_cursor=next_cursor)


def require(database: Session, account: Account, item_id: str) -> Keepsake:
    kept = database.scalar(_packed(account).filter_by(id=item_id)) if is_id(item_id) else None
    if kept is None:
        raise not_found("That is not in your backpack.")
    return kept


def bring(database: Session, kept: Keepsake, request: BorrowRequest) -> Borrowed:
    into = runnable(Source(fortress=request.into))
    party = credits.disguise_origins(database, kept.party.entities, creditable=True)
    try:
        borrowed = borrow(into, party, request.bindings)
    except ValueError as fault:
        raise invalid(f"bindings: {fault}") from fault
    return replace(borrowed, fortress=runnable(Source(fortress=borrowed.fortress)))


def _with_every_origin(database: Session, source: Publication) -> Fortress:
    """What was itself borrowed stays credited to its first maker."""
    fortress = credits.with_origins(database, source, secret=True)
    entities = tuple(
        replace(entity, origin=entity.origin or spell_origin(source.id, number))
        for number, entity in enumerate(fortress.entities)
    )
    return replace(fortress, entities=entities)


def _packed(account: Account) -> Select[Keepsake]:
    query = select(Keepsake).filter_by(user_serial=account.serial, taken_out_at=None)
    return query.order_by(Keepsake.serial)


def _taken_out(database: Session, user: int, since: datetime | None = None) -> Sequence[Keepsake]:
    when = Keepsake.taken_out_at
    query = (
        select(Keepsake)
        .filter_by(user_serial=user)
        .where(when >= since if since else when.is_not(None))
    )
    return database.scalars(query.order_by(when.desc())).all()


def _twin_or_room(database: Session, account: Account, party: Fortress) -> Keepsake | None:
    """The item that is the same as this party. With none, there must be room for another."""
    packed = database.scalars(_packed(account)).all()
    bare = credits.without_origins(party)
    twin = next((one for one in packed if credits.without_origins(one.party) == bare), None)
    if twin is None and len(packed) >= CAPACITY:
        detail = f"Your backpack is full: it holds {CAPACITY} entities. Take one out first."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    return twin


def _item(database: Session, kept: Keepsake) -> Item:
    entity, *companions = credits.disguise_origins(database, kept.party.entities, creditable=False)
    query = queries.SUMMARIES.where(Publication.serial == kept.source_serial, Publication.public)
    source = database.execute(query).mappings().first()
    return Item(
        id=kept.id,
        glyph=entity.glyph,
        name=entity.name,
        entity=entity,
        companions=companions,
        source=Summary(**source) if source else None,
    )
