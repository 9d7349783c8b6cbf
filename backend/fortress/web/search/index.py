"""Keeps each fortress's entry in the index in step with its row."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from sqlalchemy import Integer, bindparam, cast, delete, func, insert, select, text
from sqlalchemy.dialects.postgresql import REGCLASS
from sqlalchemy.orm import Session

from fortress.web.core.database.reading import AnyRow, prepared
from fortress.web.fortresses.tables import Publication
from fortress.web.search.tables import POSTGRESQL_INDEX, SearchEntry
from fortress.web.search.terms import terms_of

_AT_ONCE = 1000
_ADD = prepared(insert(SearchEntry))
_REMOVE = delete(SearchEntry).where(SearchEntry.fortress_serial == bindparam("serial"))
_ITS_ENTRY = select(SearchEntry.fortress_serial).filter_by(fortress_serial=Publication.serial)
_MISSING = (
    select(Publication.serial, Publication.listed, Publication.playable)
    .add_columns(Publication.name, Publication.notes, Publication.tags, Publication.entity_names)
    .where(Publication.serial > bindparam("after", type_=Integer), ~Publication.deleted)
    .where(_ITS_ENTRY.scalar_subquery().is_(None))
    .order_by(Publication.serial)
    .limit(_AT_ONCE)
)


def add(database: Session, publication: Publication) -> None:
    database.connection().execute(_ADD, _entry(publication))


def refresh(database: Session, publication: Publication) -> None:
    """After a change of its words or its listing. Its row must be locked."""
    database.connection().execute(_REMOVE, {"serial": publication.serial})
    add(database, publication)


def add_missing(database: Session) -> None:
    """For the fortresses of an earlier release."""
    rows = database.execute(_MISSING, {"after": 0}).all()
    is_postgresql = database.get_bind().dialect.name == "postgresql"
    with _pending_list(database) if is_postgresql and len(rows) == _AT_ONCE else nullcontext():
        while rows:
            database.connection().execute(_ADD, [_entry(row) for row in rows])
            rows = database.execute(_MISSING, {"after": rows[-1].serial}).all()


@contextmanager
def _pending_list(database: Session) -> Iterator[None]:
    """PostgreSQL fills its index twice as fast through one, but each search would read it whole."""
    database.execute(text(f"ALTER INDEX {POSTGRESQL_INDEX} SET (fastupdate = on)"))
    yield
    database.execute(select(func.gin_clean_pending_list(cast(POSTGRESQL_INDEX, REGCLASS))))
    database.execute(text(f"ALTER INDEX {POSTGRESQL_INDEX} SET (fastupdate = off)"))


def _entry(row: Publication | AnyRow) -> dict[str, object]:
    others = row.notes, *row.entity_names
    terms = terms_of(row.serial, row.name, row.tags, others, playable=row.playable)
    return {"fortress_serial": row.serial, "terms": terms if row.listed else ""}
