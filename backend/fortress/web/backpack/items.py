"""A backpack's items as they were read, to be parsed after the connection is given back."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import read_source, spell_source
from fortress.model.fortress import Fortress
from fortress.web.backpack.schemas import Item
from fortress.web.backpack.tables import BackpackItem
from fortress.web.fortresses import queries
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.snapshots import parse_definition, size_as_text
from fortress.web.fortresses.tables import Publication

_ORIGIN_IN_JSON = re.compile(r'"origin":"([0-9a-z]+)')


@dataclass(frozen=True)
class StoredItem:
    id: str
    stored: str
    source: Summary | None
    shown_ids: Mapping[str, str]  # what may be shown for each id in its origins

    def entity_file(self) -> Fortress:
        """Without the id of any source that is out of sight, which a draft's link would leak."""
        fortress = parse_definition(self.stored)
        entities = (replace(one, origin=self._masked(one.origin)) for one in fortress.entities)
        return replace(fortress, entities=tuple(entities))

    def describe(self) -> Item:
        entity_file = self.entity_file()
        entity, *companions = entity_file.entities
        return Item(
            id=self.id,
            glyph=entity.glyph,
            name=entity.name,
            entity=entity,
            companions=companions,
            numbers=list(entity_file.numbers),
            source=self.source,
        )

    def _masked(self, origin: str) -> str:
        source, _, place = origin.partition("/")
        source_id, revision = read_source(source)
        shown_id = self.shown_ids.get(source_id)
        return f"{spell_source(shown_id, revision)}/{place}" if shown_id else ""


def size_of(items: Iterable[StoredItem]) -> int:
    return size_as_text(*(item.stored for item in items))


def read_item(database: Session, item: BackpackItem, *, creditable: bool = False) -> StoredItem:
    """If its origins are to be `creditable`, a source out of sight goes by its `credit_id`."""
    query = queries.SUMMARIES.where(Publication.serial == item.source_serial, Publication.public)
    source = database.execute(query).mappings().first()
    ids = set(_ORIGIN_IN_JSON.findall(item.entity_file))
    named = select(Publication).where(or_(Publication.id.in_(ids), Publication.credit_id.in_(ids)))
    shown_ids = {
        id_: origin.id if origin.public else origin.credit_id
        for origin in database.scalars(named.where(~Publication.deleted))
        if origin.public or creditable
        for id_ in (origin.id, origin.credit_id)
    }
    return StoredItem(item.id, item.entity_file, Summary(**source) if source else None, shown_ids)
