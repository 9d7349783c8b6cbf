"""A count changes only together with the row that says whose it is, so none is lost or doubled."""

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from fortress.web.core.clock import now
from fortress.web.core.database.inserts import add_once
from fortress.web.core.database.reading import AnyRow, prepared
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.tables import Publication
from fortress.web.reactions.tables import Like, Play


class _Count:
    def __init__(self, column: InstrumentedAttribute[int]) -> None:
        its_row = Publication.serial == bindparam("fortress")
        self._read = select(column).where(its_row)
        changed = {column: column + bindparam("more")}
        change = update(Publication).where(its_row).values(changed)
        self._change = prepared(change.returning(column))

    def add(self, database: Session, serial: int, more: int) -> int:
        """Returns the new count. Adding nothing takes no lock."""
        statement = self._change if more else self._read
        values = {"fortress": serial, "more": int(more)}
        return int(database.connection().execute(statement, values).scalar_one())


_PLAYS = _Count(Publication.plays)
_LIKES = _Count(Publication.likes)


def count_play(database: Session, fortress: AnyRow, player: str) -> int:
    """Each player counts once a day."""
    new = is_first_today(database, f"{fortress.id} {player}")
    return _PLAYS.add(database, fortress.serial, new)


def is_first_today(database: Session, deed: str) -> bool:
    """Only its hash is kept, and only for the day."""
    return add_once(database, Play, day=now().date(), hash=digest(deed))


def like(database: Session, user_serial: int, fortress_serial: int) -> int:
    new = add_once(database, Like, user_serial=user_serial, fortress_serial=fortress_serial)
    return _LIKES.add(database, fortress_serial, new)


def unlike(database: Session, user_serial: int, fortress_serial: int) -> int:
    mine = delete(Like).filter_by(user_serial=user_serial, fortress_serial=fortress_serial)
    gone = database.scalars(mine.returning(Like.user_serial)).all()
    return _LIKES.add(database, fortress_serial, -len(gone))
