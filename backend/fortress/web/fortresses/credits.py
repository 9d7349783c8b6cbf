"""Entities' origins. Kept beside a definition, they show only while their source is public."""

import re
from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import bindparam, or_, select
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import spell_origin
from fortress.model.fortress import Fortress
from fortress.web.fortresses.tables import Credit, Publication

_ORIGIN = re.compile(r"([0-9a-z]+)/([0-9]{1,2})")
_ALL_ORIGINS = (
    select(Credit.entity, Publication.id, Credit.source_entity)
    .join(Publication, Publication.serial == Credit.source_serial)
    .where(Credit.fortress_serial == bindparam("serial"), ~Publication.deleted)
)


def without_origins(fortress: Fortress) -> Fortress:
    return replace(fortress, entities=tuple(replace(one, origin="") for one in fortress.entities))


def record_origins(database: Session, publication: Publication, fortress: Fortress) -> None:
    """A file may come from another site, so an origin that means nothing here is passed over."""
    inherited = _unseen_origins(database, publication.parent_serial)
    origins = (one.origin or inherited.get((one.glyph, one.name), "") for one in fortress.entities)
    claims = {
        number: (parts[1], int(parts[2]))
        for number, origin in enumerate(origins)
        if (parts := _ORIGIN.fullmatch(origin))
    }
    if not claims:
        return
    ids = [source_id for source_id, _ in claims.values()]
    named = select(Publication).where(or_(Publication.id.in_(ids), Publication.credit_id.in_(ids)))
    sources = {id_: one for one in database.scalars(named) for id_ in (one.id, one.credit_id)}
    database.add_all(
        Credit(
            fortress_serial=publication.serial,
            entity=number,
            source_serial=sources[source_id].serial,
            source_entity=source_entity,
        )
        for number, (source_id, source_entity) in claims.items()
        if source_id in sources and source_entity < len(sources[source_id].entity_names)
    )


def every_origin(database: Session, serial: int) -> dict[int, str]:
    """Also those that are out of sight, so no one may be shown the result."""
    rows = database.execute(_ALL_ORIGINS, {"serial": serial})
    return {row.entity: spell_origin(row.id, row.source_entity) for row in rows}


def with_named_origins(definition: Fortress, origins: Mapping[int, str]) -> Fortress:
    """They are given by each entity's place in the cast."""
    if not origins:
        return definition
    entities = list(definition.entities)
    for number, origin in origins.items():
        entities[number] = replace(entities[number], origin=origin)
    return replace(definition, entities=tuple(entities))


def _unseen_origins(database: Session, parent_serial: int | None) -> dict[tuple[str, str], str]:
    """By glyph and name, the origins that a parent has and that its remixer was not shown."""
    if parent_serial is None:
        return {}
    unseen = select(Credit).join(Publication, Publication.serial == Credit.source_serial)
    unseen = unseen.where(Credit.fortress_serial == parent_serial, ~Publication.public)
    numbers = [credit.entity for credit in database.scalars(unseen)]
    if not numbers:
        return {}
    parent = database.get_one(Publication, parent_serial)
    cast = with_named_origins(parent.definition, every_origin(database, parent_serial)).entities
    return {(cast[number].glyph, cast[number].name): cast[number].origin for number in numbers}
