"""Keeps the bundled examples in the gallery."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.text import parse
from fortress.web.accounts.tables import EXAMPLES_AUTHOR, serial_of
from fortress.web.core.database.inserts import insert
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.revisions import Prepared, add_first
from fortress.web.fortresses.tables import Publication, Verdict
from fortress.web.fortresses.updating import Update, add_revision, basis_of, compare
from fortress.web.solutions.bundled import bundled_verdicts

_CURRENT = (Publication.example.is_not(None), ~Publication.superseded)


def list_examples(database: Session) -> list[dict[str, str]]:
    """Each one's id and name, in the gallery's order."""
    query = select(Publication.id, Publication.name).where(*_CURRENT, Publication.public)
    return list(map(dict, database.execute(query.order_by(Publication.serial.desc())).mappings()))


def update_examples(database: Session, texts: Mapping[str, str]) -> None:
    """A changed example gets a new revision. A dropped one leaves the lists, but its links work."""
    dropped = {row.example: row for row in database.scalars(select(Publication).where(*_CURRENT))}
    # Last first, since the gallery shows the newest first.
    for stem, text in reversed(list(texts.items())):
        example, text_hash = dropped.pop(stem, None), digest(text)
        if example is None:
            example = _add_example(database, stem, Prepared.of(parse(text)))
        elif example.example_hash != text_hash:
            prepared = Prepared.of(parse(text))
            compared = compare(basis_of(database, example), prepared.definition)
            add_revision(database, example, Update(prepared), compared, held=False)
        example.example_hash = text_hash
    for row in dropped.values():
        row.superseded = True
    database.flush()
    _add_verdicts(database)


def _add_example(database: Session, stem: str, prepared: Prepared) -> Publication:
    author = serial_of(EXAMPLES_AUTHOR)
    example = Publication(**prepared.columns, listed=True, example=stem, author_serial=author)
    add_first(database, example, prepared)
    return example


def _add_verdicts(database: Session) -> None:
    games = select(Publication.example, Publication.serial, Publication.revision)
    rows = [
        {"fortress_serial": serial, "revision": revision, "level": level, "solution": solution}
        for stem, serial, revision in database.execute(games.where(*_CURRENT, Publication.public))
        if (game := bundled_verdicts().get(stem or ""))
        for level, solution in enumerate(game.levels, start=1)
    ]
    if rows:
        database.execute(insert(database, Verdict).values(rows).on_conflict_do_nothing())
