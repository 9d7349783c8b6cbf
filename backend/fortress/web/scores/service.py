from sqlalchemy import func, select, tuple_
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import ANONYMOUS, User, serial_of
from fortress.web.core.clock import now
from fortress.web.core.database.inserts import insert
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import AnySelect, Page, Paging, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.tables import Publication
from fortress.web.scores.schemas import Entry
from fortress.web.scores.tables import Score


def record(
    database: Session, game: Publication, caller: Caller, inputs: str, *, hinted: bool
) -> Entry:
    """Returns the player's best, which may be an earlier one."""
    player = caller.person or f"keys {digest(inputs)}"
    values = {"inputs": inputs, "moves": len(inputs), "hinted": hinted, "created_at": now()}
    user_serial = caller.account.serial if caller.account else serial_of(ANONYMOUS)
    # The same keys again are the same run, which does not lose its mark by being sent twice.
    better = (tuple_(Score.hinted, Score.moves) > (hinted, len(inputs))) & (Score.inputs != inputs)
    database.execute(
        insert(database, Score)
        .values(fortress_serial=game.serial, player=player, user_serial=user_serial, **values)
        .on_conflict_do_update(
            index_elements=["fortress_serial", "player"], set_=values, where=better
        )
    )
    ranked = _ranked(game).add_columns(Score.player.label("key")).subquery()
    row = database.execute(select(ranked).where(ranked.c.key == player)).mappings().one()
    return Entry(**row, seed=game.definition.seed)


def leaderboard(database: Session, game: Publication, paging: Paging) -> Page[Entry]:
    rows, next_cursor = fetch_by_offset(database, _ranked(game).order_by("rank"), paging)
    items = [Entry(**row, seed=game.definition.seed) for row in rows]
    return Page(items=items, next_cursor=next_cursor)


def _ranked(game: Publication) -> AnySelect:
    order = Score.hinted, Score.moves, Score.created_at, Score.player
    rank = func.row_number().over(order_by=order)
    columns = Score.moves, Score.inputs, Score.hinted, Score.created_at
    query = select(rank.label("rank"), User.username.label("player"), *columns)
    return query.join_from(Score, User).where(Score.fortress_serial == game.serial, ~User.banned)
