"""Keeps the bundled examples in the gallery."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from fortress.model.comments import without_comments
from fortress.model.fortress import Fortress
from fortress.web.accounts.tables import EXAMPLES_AUTHOR, serial_of
from fortress.web.fortresses.publishing import new_publication, store
from fortress.web.fortresses.tables import Publication

_CURRENT = (Publication.example.is_not(None), ~Publication.superseded)


def list_examples(database: Session) -> list[dict[str, str]]:
    """Each one's id and name, in the gallery's order."""
    query = select(Publication.id, Publication.name).where(*_CURRENT, Publication.public)
    return list(map(dict, database.execute(query.order_by(Publication.serial.desc())).mappings()))


def update_examples(database: Session, examples: Mapping[str, Fortress]) -> None:
    """A changed example is a new fortress. The old one leaves the lists, but its links work."""
    query = select(Publication).where(*_CURRENT)
    stale = {row.example: row for row in database.scalars(query.options(undefer("*")))}
    # Last first, since the gallery shows the newest first.
    for stem, fortress in reversed(list(examples.items())):
        fresh = new_publication(fortress)
        if stem in stale and _differ_in_words_at_most(stale[stem], fresh):
            unchanged = stale.pop(stem)
            unchanged.definition = fresh.definition
            unchanged.name = fresh.name
            unchanged.notes = fresh.notes
        else:
            fresh.example = stem
            fresh.author_serial = serial_of(EXAMPLES_AUTHOR)
            store(database, fresh)
    for row in stale.values():
        row.superseded = True
    database.flush()


def _differ_in_words_at_most(old: Publication, new: Publication) -> bool:
    return without_comments(old.definition) == without_comments(new.definition)
