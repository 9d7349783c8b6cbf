"""Gives their levels' fingerprints to the scores that an earlier release stored."""

from sqlalchemy import Integer, bindparam, select, update
from sqlalchemy.orm import Session

from fortress.web.fortresses.derived.descriptions import read_description
from fortress.web.fortresses.snapshots import BATCH
from fortress.web.fortresses.tables import Revision
from fortress.web.scores.tables import Score

# How a migration marks a score whose fingerprint is yet to be worked out.
_UNKEYED = Score.fingerprint.startswith("level ")
_GAME, _LEVEL = bindparam("game", type_=Integer), bindparam("number", type_=Integer)
_BOARDS = select(Score.fortress_serial, Score.level).where(_UNKEYED).distinct()
_DESCRIPTIONS = select(Revision.fortress_serial, Revision.description).where(
    Revision.fortress_serial.in_(bindparam("games", expanding=True)), Revision.number == 1
)
_KEY = update(Score).where(_UNKEYED, Score.fortress_serial == _GAME, Score.level == _LEVEL)


def key_earlier_scores(database: Session) -> None:
    connection = database.connection()
    boards = connection.execute(_BOARDS.order_by(Score.fortress_serial)).all()
    for start in range(0, len(boards), BATCH):
        batch = boards[start : start + BATCH]
        games = connection.execute(_DESCRIPTIONS, {"games": [game for game, _ in batch]})
        keys = {game: read_description(stored).fingerprints for game, stored in games}
        # A deleted game has none, but its players can still download their scores.
        values = [
            {"game": game, "number": level, "fingerprint": keys[game][level - 1]}
            if game in keys
            else {"game": game, "number": level, "fingerprint": str(level)}
            for game, level in batch
        ]
        connection.execute(_KEY, values)
