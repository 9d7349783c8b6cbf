from http import HTTPStatus

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from fortress.web.core.database.inserts import add_once
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.errors import SiteError
from fortress.web.fortresses.definitions import Definition, description_of
from fortress.web.level_counts.schemas import Attempt, LevelTallies, LevelTally
from fortress.web.level_counts.tables import LevelCount
from fortress.web.reactions.service import is_first_today

MOST_OTHERS = 500

_OF_A_FORTRESS = LevelCount.fortress_serial == bindparam("serial")
_ONE = update(LevelCount).where(_OF_A_FORTRESS, LevelCount.fingerprint == bindparam("level_key"))
_ADD_BEGUN = _ONE.values(began=LevelCount.began + 1)
# Only a browser knows who began on an earlier day, and a script may claim anything.
_ADD_WIN = _ONE.where(LevelCount.won < LevelCount.began).values(won=LevelCount.won + 1)
_ALL = (
    select(*LevelCount.__table__.columns)
    .where(_OF_A_FORTRESS)
    .order_by(LevelCount.revision.desc(), LevelCount.level)
)


def require_fingerprint(row: AnyRow, game: Definition, level: int) -> str:
    if not row.playable:
        raise SiteError(HTTPStatus.CONFLICT, "Only a game's levels are counted.")
    return description_of(game).fingerprint_of(level)


def count(database: Session, row: AnyRow, fingerprint: str, attempt: Attempt, player: str) -> None:
    level = {"serial": row.serial, "level_key": fingerprint}
    who = f"{row.id} {fingerprint} {player}"
    if attempt.began and is_first_today(database, f"began {who}"):
        place = {"fortress_serial": row.serial, "revision": row.revision, "level": attempt.level}
        if not add_once(database, LevelCount, **place, fingerprint=fingerprint, began=1, won=0):
            database.connection().execute(_ADD_BEGUN, level)
    if attempt.won and is_first_today(database, f"won {who}"):
        database.connection().execute(_ADD_WIN, level)


def tallies(row: AnyRow, game: Definition) -> LevelTallies:
    fingerprints = description_of(game).fingerprints
    counts = {one.fingerprint: one for one in game.reader.rows(_ALL, serial=row.serial)}
    levels = []
    for level, fingerprint in enumerate(fingerprints, start=1):
        found = counts.pop(fingerprint, None)
        began, won = (found.began, found.won) if found else (0, 0)
        levels.append(LevelTally(revision=row.revision, level=level, began=began, won=won))
    others = [LevelTally(**one._mapping) for one in list(counts.values())[:MOST_OTHERS]]
    return LevelTallies(levels=levels, others=others)
