"""A count changes only together with the row that says whose it is, so none is lost or doubled."""

from typing import Literal

from sqlalchemy import delete, update
from sqlalchemy.orm import Session

from fortress.web.core.clock import now
from fortress.web.core.database.cache_version import as_minor_change
from fortress.web.core.database.inserts import add_once
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.tables import Publication
from fortress.web.reactions.tables import Like, Play


def count_play(database: Session, publication: Publication, player: str) -> int:
    """Each player counts once a day."""
    as_minor_change(database.connection())
    today = now().date()
    database.execute(delete(Play).where(Play.day < today))
    new = add_once(database, Play, day=today, hash=digest(f"{publication.id} {player}"))
    return _add(database, publication.serial, "plays", new)


def likes(database: Session, user_serial: int, fortress_serial: int) -> bool:
    return database.get(Like, (user_serial, fortress_serial)) is not None


def like(database: Session, user_serial: int, fortress_serial: int) -> int:
    new = add_once(database, Like, user_serial=user_serial, fortress_serial=fortress_serial)
    return _add(database, fortress_serial, "likes", new)


def unlike(database: Session, user_serial: int, fortress_serial: int) -> int:
    mine = delete(Like).filter_by(user_serial=user_serial, fortress_serial=fortress_serial)
    gone = database.scalars(mine.returning(Like.user_serial)).all()
    return _add(database, fortress_serial, "likes", -len(gone))


def _add(database: Session, serial: int, count: Literal["plays", "likes"], more: int) -> int:
    column = getattr(Publication, count)
    change = (
        update(Publication).where(Publication.serial == serial).values({count: column + int(more)})
    )
    return int(database.scalars(change.returning(column)).one())
