from collections.abc import Sequence
from functools import cache

from sqlalchemy import (
    BindParameter,
    Integer,
    bindparam,
    func,
    select,
    true,
    tuple_,
)
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import ANONYMOUS, User, serial_of
from fortress.web.core.clock import now
from fortress.web.core.database.inserts import insert
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import AnySelect, Page, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.definitions import Definition, description_of
from fortress.web.inbox import service as inbox
from fortress.web.scores.schemas import Board, Entry
from fortress.web.scores.tables import Score
from fortress.web.scores.verification import Win


def record(database: Session, game: AnyRow, caller: Caller, win: Win, *, hinted: bool) -> Entry:
    """Returns the player's best, which may be an earlier one."""
    inputs, level = win.inputs, win.level
    player = caller.person or f"keys {digest(inputs)}"
    values = {"inputs": inputs, "moves": len(inputs), "hinted": hinted, "created_at": now()}
    values |= {"revision": game.revision, "level": level}
    user_serial = caller.account.serial if caller.account else serial_of(ANONYMOUS)
    # The same keys again are the same run, which does not lose its mark by being sent twice.
    better = (tuple_(Score.hinted, Score.moves) > (hinted, len(inputs))) & (Score.inputs != inputs)
    is_new = database.scalar(
        insert(database, Score)
        .values(fortress_serial=game.serial, fingerprint=win.fingerprint, player=player)
        .values(user_serial=user_serial, **values)
        .on_conflict_do_update(
            index_elements=["fortress_serial", "fingerprint", "player"], set_=values, where=better
        )
        .returning(true())
    )
    if is_new:
        inbox.notify_of_score(database, game, caller, f"{win.fingerprint} {player}", level)
    ranked = _ranked(game.serial, win.fingerprint).add_columns(Score.player.label("key")).subquery()
    row = database.execute(select(ranked).where(ranked.c.key == player)).mappings().one()
    return Entry(**row, seed=win.seed, revision=game.revision, level=level)


def leaderboard(game: Definition, revision: int, board: Board) -> Page[Entry]:
    description = description_of(game)
    ranked = _ranked(game.serial, description.fingerprint_of(board.level)).order_by("rank")
    with game.reader.session() as database:
        rows, next_cursor = fetch_by_offset(database, ranked, board)
    seed = description.facts.seed
    items = [Entry(**row, seed=seed, revision=revision, level=board.level) for row in rows]
    return Page(items=items, next_cursor=next_cursor)


def best(reader: Reader, game_serial: int, fingerprint: str, most: int) -> Sequence[AnyRow]:
    """The top of a level's leaderboard."""
    return reader.rows(_best_statement(), game=game_serial, board=fingerprint, most=most)


@cache
def _best_statement() -> AnySelect:
    ranked = _ranked(bindparam("game"), bindparam("board")).order_by("rank")
    return prepared(ranked.limit(bindparam("most", type_=Integer)))


def _ranked(
    game_serial: int | BindParameter[int], fingerprint: str | BindParameter[str]
) -> AnySelect:
    order = Score.hinted, Score.moves, Score.created_at, Score.player
    rank = func.row_number().over(order_by=order)
    columns = Score.moves, Score.inputs, Score.hinted, Score.created_at
    query = select(rank.label("rank"), User.username.label("player"), *columns)
    on_the_board = Score.fortress_serial == game_serial, Score.fingerprint == fingerprint
    return query.join_from(Score, User).where(*on_the_board, ~User.banned)
