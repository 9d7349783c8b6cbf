"""Entities' origins. Kept beside a definition, they show only while their source is public."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import and_, bindparam, exists, or_, select
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import read_source, spell_origin
from fortress.model.fortress import Fortress
from fortress.web.fortresses.entity_keys import key_at
from fortress.web.fortresses.queries import DEFINITION_OF
from fortress.web.fortresses.tables import ONCE_SHOWN, Credit, Publication, Revision

# Each joins a credit to a fortress.
SOURCE = Publication.serial == Credit.source_serial
CURRENT_BORROWER = and_(
    Publication.serial == Credit.fortress_serial, Publication.revision == Credit.revision
)
SOURCE_REVISION_IS_SHOWN = exists().where(
    Revision.fortress_serial == Credit.source_serial,
    Revision.number == Credit.source_revision,
    Revision.review == "shown",
)
SOURCE_IS_SHOWN = and_(Publication.public, SOURCE_REVISION_IS_SHOWN)

_ORIGIN = re.compile(r"([0-9a-z]+(?:@[0-9]+)?)/([0-9]{1,2})")
_ALL_ORIGINS = (
    select(Credit.entity, Publication.id, Credit.source_revision, Credit.source_entity)
    .join(Publication, SOURCE)
    .where(Credit.fortress_serial == bindparam("serial"), Credit.revision == bindparam("revision"))
    .where(~Publication.deleted)
)
_UNSEEN_ORIGINS = _ALL_ORIGINS.where(~SOURCE_IS_SHOWN)


class Loan(NamedTuple):
    """Where an entity came from, as the columns of its credit."""

    source_serial: int
    source_revision: int
    source_entity: int
    source_key: int


Loans = dict[int, Loan]  # by each borrowed entity's place in the cast


def without_origins(fortress: Fortress) -> Fortress:
    return replace(fortress, entities=tuple(replace(one, origin="") for one in fortress.entities))


def loans_of_new(database: Session, publication: Publication, cast: Fortress) -> Loans:
    """Those that the cast names, and those of its parent that its maker could not be shown."""
    inherited = _unseen_origins(database, publication)
    origins = (one.origin or inherited.get((one.glyph, one.name), "") for one in cast.entities)
    return _find_loans(database, dict(enumerate(origins)))


def loans_of_update(database: Session, before: Revision, cast: Fortress, keys: list[int]) -> Loans:
    """An entity keeps its credit unless it names another, since a file may have left that out."""
    had = {
        key_at(before.entity_keys, place): loan
        for place, loan in loans_in(database, before).items()
    }
    kept = {place: had[key] for place, key in enumerate(keys) if key in had}
    named = _find_loans(database, {place: one.origin for place, one in enumerate(cast.entities)})
    own = before.fortress_serial
    return kept | {place: loan for place, loan in named.items() if loan.source_serial != own}


def loans_in(database: Session, revision: Revision) -> Loans:
    query = select(Credit.entity, *(getattr(Credit, column) for column in Loan._fields)).filter_by(
        fortress_serial=revision.fortress_serial, revision=revision.number
    )
    return {place: Loan(*loan) for place, *loan in database.execute(query)}


def record(database: Session, revision: Revision, loans: Loans) -> None:
    serial, number = revision.fortress_serial, revision.number
    database.add_all(
        Credit(fortress_serial=serial, revision=number, entity=place, **loan._asdict())
        for place, loan in loans.items()
    )


def every_origin(database: Session, serial: int, revision: int) -> dict[int, str]:
    """Also those that are out of sight, so no one may be shown the result."""
    rows = database.execute(_ALL_ORIGINS, {"serial": serial, "revision": revision})
    return {
        row.entity: spell_origin(row.id, row.source_revision, row.source_entity) for row in rows
    }


def with_named_origins(definition: Fortress, origins: Mapping[int, str]) -> Fortress:
    """They are given by each entity's place in the cast."""
    if not origins:
        return definition
    entities = list(definition.entities)
    for number, origin in origins.items():
        entities[number] = replace(entities[number], origin=origin)
    return replace(definition, entities=tuple(entities))


def _find_loans(database: Session, origins: Mapping[int, str]) -> Loans:
    """A file may come from another site, so an origin that means nothing here is passed over."""
    claims = {
        place: (read_source(parts[1]), int(parts[2]))
        for place, origin in origins.items()
        if (parts := _ORIGIN.fullmatch(origin))
    }
    if not claims:
        return {}
    ids, numbers = zip(*(source for source, _ in claims.values()), strict=True)
    named = (
        select(Publication.id, Publication.credit_id, Revision)
        .join(Revision, Revision.fortress_serial == Publication.serial)
        .where(or_(Publication.id.in_(ids), Publication.credit_id.in_(ids)))
        .where(Revision.number.in_(numbers), Revision.review.in_(ONCE_SHOWN))
    )
    sources = {(id_, one.number): one for *ids, one in database.execute(named) for id_ in ids}
    return {
        place: Loan(
            source.fortress_serial, source.number, entity, key_at(source.entity_keys, entity)
        )
        for place, (name, entity) in claims.items()
        if (source := sources.get(name)) and entity < len(source.entity_names)
    }


def _unseen_origins(database: Session, remix: Publication) -> dict[tuple[str, str], str]:
    """By glyph and name, the origins that a parent has and that its remixer was not shown."""
    if remix.parent_revision is None:
        return {}
    parent = {"serial": remix.parent_serial, "revision": remix.parent_revision}
    unseen = database.execute(_UNSEEN_ORIGINS, parent).all()
    if not unseen:
        return {}
    # As plain JSON, since building a large fortress would hold up the pages.
    cast = from_json(database.scalars(DEFINITION_OF, parent).one())["entities"]
    return {
        (cast[place]["glyph"], cast[place]["name"]): spell_origin(source_id, revision, entity)
        for place, source_id, revision, entity in unseen
    }
