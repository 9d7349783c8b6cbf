"""Entities' origins. Kept beside a definition, they show only while their source is public."""

import re
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.borrowing import spell_origin
from fortress.model.fortress import Fortress
from fortress.web.fortresses.tables import Credit, Publication

_ORIGIN = re.compile(r"([0-9a-z]+)/([0-9]{1,2})")


def without_origins(fortress: Fortress) -> Fortress:
    return replace(fortress, entities=tuple(replace(one, origin="") for one in fortress.entities))


def record_origins(database: Session, publication: Publication, fortress: Fortress) -> None:
    """A file may come from another site, so an origin that means nothing here is passed over."""
    claims = {
        number: (parts[1], int(parts[2]))
        for number, entity in enumerate(fortress.entities)
        if (parts := _ORIGIN.fullmatch(entity.origin))
    }
    named = select(Publication).where(Publication.id.in_([id_ for id_, _ in claims.values()]))
    sources = {source.id: source for source in database.scalars(named)} if claims else {}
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


def with_origins(database: Session, publication: Publication) -> Fortress:
    query = (
        select(Credit.entity, Publication.id, Credit.source_entity)
        .join(Publication, Publication.serial == Credit.source_serial)
        .where(Credit.fortress_serial == publication.serial, Publication.public)
    )
    entities = list(publication.definition.entities)
    for number, source_id, source_entity in database.execute(query):
        entities[number] = replace(entities[number], origin=spell_origin(source_id, source_entity))
    return replace(publication.definition, entities=tuple(entities))
