from dataclasses import replace
from http import HTTPStatus

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.model.borrowing import Borrowed, borrow, spell_origin, with_companions
from fortress.model.characters import quote, tidy_glyph
from fortress.model.fortress import Entity, Fortress
from fortress.web.accounts import users
from fortress.web.backpack.schemas import BorrowRequest, Item, NewItem
from fortress.web.backpack.tables import Keepsake
from fortress.web.compiler.schemas import Source
from fortress.web.compiler.service import runnable, valid
from fortress.web.core.callers import Account, Caller
from fortress.web.core.errors import SiteError, invalid, not_found
from fortress.web.core.identifiers import is_id
from fortress.web.core.paging import Page, Paging, fetch_by_offset
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication

CAPACITY = 10


def save(database: Session, caller: Caller, account: Account, request: NewItem) -> Item:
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
    if count(database, account) >= CAPACITY:
        detail = f"Your backpack is full: it holds {CAPACITY} entities. Take one out first."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    kept = Keepsake(user_serial=account.serial, party=party, source_serial=source and source.serial)
    database.add(kept)
    database.flush()
    return _item(database, kept)


def count(database: Session, account: Account) -> int:
    return database.scalars(
        select(func.count()).where(Keepsake.user_serial == account.serial)
    ).one()


def contents(database: Session, account: Account, paging: Paging) -> Page[Item]:
    query = select(Keepsake).filter_by(user_serial=account.serial).order_by(Keepsake.serial)
    rows, next_cursor = fetch_by_offset(database, query, paging)
    return Page(items=[_item(database, row["Keepsake"]) for row in rows], next_cursor=next_cursor)


def require(database: Session, account: Account, item_id: str) -> Keepsake:
    query = select(Keepsake).filter_by(user_serial=account.serial, id=item_id)
    kept = database.scalar(query) if is_id(item_id) else None
    if kept is None:
        raise not_found("That is not in your backpack.")
    return kept


def bring(database: Session, kept: Keepsake, request: BorrowRequest) -> Borrowed:
    into = runnable(Source(fortress=request.into))
    try:
        borrowed = borrow(into, _party(database, kept), request.bindings)
    except ValueError as fault:
        raise invalid(f"bindings: {fault}") from fault
    return replace(borrowed, fortress=runnable(Source(fortress=borrowed.fortress)))


def _with_every_origin(database: Session, source: Publication) -> Fortress:
    """What was itself borrowed stays credited to its first maker."""
    fortress = credits.with_origins(database, source)
    entities = tuple(
        replace(entity, origin=entity.origin or spell_origin(source.id, number))
        for number, entity in enumerate(fortress.entities)
    )
    return replace(fortress, entities=entities)


def _party(database: Session, kept: Keepsake) -> tuple[Entity, ...]:
    """Without any origin that is not public now, since a draft's link would give its id away."""
    ids = [entity.origin.partition("/")[0] for entity in kept.party.entities]
    query = select(Publication.id).where(Publication.id.in_(set(ids)), Publication.public)
    public = set(database.scalars(query))
    return tuple(
        entity if source_id in public else replace(entity, origin="")
        for entity, source_id in zip(kept.party.entities, ids, strict=True)
    )


def _item(database: Session, kept: Keepsake) -> Item:
    entity, *companions = _party(database, kept)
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
