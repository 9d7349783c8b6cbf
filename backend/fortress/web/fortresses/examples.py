"""Keeps the bundled examples in the gallery."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.comments import without_comments
from fortress.text import parse
from fortress.web.accounts.tables import EXAMPLES_AUTHOR, serial_of
from fortress.web.core.database.inserts import insert
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.lists import LISTED
from fortress.web.fortresses.publishing import new_publication, store
from fortress.web.fortresses.tables import Publication, Verdict
from fortress.web.solutions.bundled import bundled_verdicts

_CURRENT = (Publication.example.is_not(None), ~Publication.superseded)
_SHOWN = prepared(LISTED).add_columns(Publication.example).where(*_CURRENT, Publication.public)


def list_examples(database: Session) -> list[dict[str, str]]:
    """Each one's id and name, in the gallery's order."""
    query = select(Publication.id, Publication.name).where(*_CURRENT, Publication.public)
    return list(map(dict, database.execute(query.order_by(Publication.serial.desc())).mappings()))


def shown_examples(reader: Reader) -> dict[str, AnyRow]:
    """Each by its file's stem."""
    return {row.example: row for row in reader.rows(_SHOWN)}


def update_examples(database: Session, texts: Mapping[str, str]) -> None:
    """A changed example is a new fortress. The old one leaves the lists, but its links work."""
    stale = {row.example: row for row in database.scalars(select(Publication).where(*_CURRENT))}
    # Last first, since the gallery shows the newest first.
    for stem, text in reversed(list(texts.items())):
        old, text_hash = stale.get(stem), digest(text)
        if old and old.example_hash == text_hash:
            del stale[stem]
            continue
        fresh = new_publication(parse(text))
        if old and _differ_in_words_at_most(old, fresh):
            del stale[stem]
            old.definition = fresh.definition
            old.name = fresh.name
            old.notes = fresh.notes
            old.example_hash = text_hash
        else:
            fresh.example = stem
            fresh.example_hash = text_hash
            fresh.author_serial = serial_of(EXAMPLES_AUTHOR)
            store(database, fresh)
    for row in stale.values():
        row.superseded = True
    database.flush()
    _add_verdicts(database)


def _add_verdicts(database: Session) -> None:
    games = select(Publication.example, Publication.serial).where(*_CURRENT, Publication.public)
    rows = [
        {"fortress_serial": serial, "level": level, "solution": solution}
        for stem, serial in database.execute(games)
        if (game := bundled_verdicts().get(stem or ""))
        for level, solution in enumerate(game.levels, start=1)
    ]
    if rows:
        database.execute(insert(database, Verdict).values(rows).on_conflict_do_nothing())


def _differ_in_words_at_most(old: Publication, new: Publication) -> bool:
    return without_comments(old.definition) == without_comments(new.definition)
