"""Stores revisions, and decides which is the current one and which are shown."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Self

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.json_form import to_json_text
from fortress.model.phrases import Action
from fortress.model.prose.differences import WORDING
from fortress.search.partner.suggesting.library import name_keys
from fortress.web.core.identifiers import digest
from fortress.web.fortresses import credits
from fortress.web.fortresses.derived import descriptions
from fortress.web.fortresses.derived.texts import texts_in
from fortress.web.fortresses.tables import (
    ActionUse,
    Content,
    NameKey,
    Publication,
    Revision,
    RevisionReview,
)
from fortress.web.search import index as search_index

UNTITLED = "Untitled"

_ADD_ACTION_USES = insert(ActionUse)
_ADD_NAME_KEYS = insert(NameKey)


@dataclass(frozen=True)
class Prepared:
    """A fortress that has been checked, in a form that is quick to pass between processes."""

    summary: dict[str, Any]  # the columns that follow from it
    definition: str
    description: str
    contents: dict[str, Any]  # what the side tables are to say of it
    cast: Fortress  # its entities' glyphs, names and origins alone

    @classmethod
    def of(cls, fortress: Fortress) -> Self:
        bare = replace(credits.without_origins(fortress), name="", notes="", parent="")
        definition = to_json_text(bare)
        entities = fortress.entities
        summary = {
            "name": fortress.name or UNTITLED,
            "notes": fortress.notes,
            "definition_hash": digest(definition),
            "playable": fortress.playable,
            "entity_names": [entity.label for entity in entities],
            "tags": list(fortress.tags),
            "nodes": sum(len(entity.nodes) for entity in entities),
            "texts": texts_in(fortress),
        }
        actions = Counter(one.name for _, one in fortress.walk() if isinstance(one, Action))
        contents = {"actions": actions, "name_keys": name_keys(one.name for one in entities)}
        cast = (Entity(one.glyph, (), name=one.name, origin=one.origin) for one in entities)
        return cls(
            summary,
            definition,
            descriptions.describe(bare),
            contents,
            Fortress(entities=tuple(cast)),
        )

    @property
    def borrows(self) -> bool:
        return any(entity.origin for entity in self.cast.entities)

    @property
    def columns(self) -> dict[str, Any]:
        return {**self.summary, "definition": self.definition}


def add_first(database: Session, publication: Publication, prepared: Prepared) -> Revision:
    """Stores a new fortress, which was made with the `columns` of what was prepared."""
    database.add(publication)
    database.flush()
    first = add(
        database, publication, prepared, 1, review="shown", parent_changes=publication.changes
    )
    _index(database, publication, prepared.contents)
    search_index.add(database, publication)
    credits.record(database, first, credits.loans_of_new(database, publication, prepared.cast))
    return first


def add(
    database: Session, publication: Publication, prepared: Prepared, number: int, **more: object
) -> Revision:
    revision = Revision(
        **prepared.columns,
        fortress_serial=publication.serial,
        number=number,
        changes_wording=WORDING,
        description=prepared.description,
        description_version=descriptions.VERSION,
        contents=prepared.contents,
        **more,
    )
    database.add(revision)
    database.flush()
    return revision


def current(database: Session, publication: Publication) -> Revision:
    return database.get_one(Revision, (publication.serial, publication.revision))


def held(database: Session, publication: Publication) -> Revision | None:
    number = publication.held_revision
    return database.get_one(Revision, (publication.serial, number)) if number else None


def last_number(database: Session, publication: Publication) -> int:
    last = select(func.max(Revision.number)).filter_by(fortress_serial=publication.serial)
    return database.scalars(last).one()


def make_current(database: Session, publication: Publication, revision: Revision) -> None:
    """At an update, or at its approval. The fortress's row must be locked."""
    if publication.review == "hidden":
        # What a moderator hid must not come back, by its number, with what mends it.
        set_review(database, publication, current(database, publication), "hidden")
    set_review(database, publication, revision, "shown")
    for column in Content.__annotations__.keys() - {"definition"}:
        setattr(publication, column, getattr(revision, column))
    stored = select(Revision.definition).filter_by(
        fortress_serial=publication.serial, number=revision.number
    )
    publication.definition = stored.scalar_subquery()  # copied by the database, and never parsed
    publication.changes = revision.parent_changes
    publication.revision = revision.number
    for table in (ActionUse, NameKey):
        database.execute(delete(table).filter_by(fortress_serial=publication.serial))
    _index(database, publication, revision.contents or {})
    search_index.refresh(database, publication)


def set_review(
    database: Session, publication: Publication, revision: Revision, review: RevisionReview
) -> None:
    """The fortress's row must be locked."""
    revision.review = review
    if review == "held":
        publication.held_revision = revision.number
    elif publication.held_revision == revision.number:
        publication.held_revision = None
    remixes = update(Publication).filter_by(
        parent_serial=publication.serial, parent_revision=revision.number
    )
    database.execute(remixes.values(parent_withheld=review != "shown"))


def refuse_held(database: Session, publication: Publication) -> None:
    """The fortress's row must be locked."""
    if waiting := held(database, publication):
        set_review(database, publication, waiting, "refused")


def _index(database: Session, publication: Publication, contents: dict[str, Any]) -> None:
    """Fills the side tables, for a first revision and for each that becomes the current one."""
    its_own = {"fortress_serial": publication.serial}
    actions = [{"action": action, "uses": count} for action, count in contents["actions"].items()]
    keys = [{"key": key} for key in contents["name_keys"]]
    for add_rows, rows in ((_ADD_ACTION_USES, actions), (_ADD_NAME_KEYS, keys)):
        if rows:
            database.connection().execute(add_rows, [row | its_own for row in rows])
