from collections.abc import Sequence
from functools import cache

from sqlalchemy import BindParameter, Integer, bindparam, func, select, tuple_
from sqlalchemy.orm import Session

from fortress.engine.inputs import Run
from fortress.web.accounts.tables import ANONYMOUS, User, serial_of
from fortress.web.core.clock import now
from fortress.web.core.database.inserts import insert
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import AnySelect, Page, fetch_by_offset
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.queries import ACCESS_COLUMNS, SUMMARIES
from fortress.web.fortresses.tables import Publication
from fortress.web.scores.schemas import Board, Entry
from fortress.web.scores.tables import Score
from fortress.web.simulations.runs import require_level

GAME = SUMMARIES.add_columns(
    *(column for column in ACCESS_COLUMNS if column.key != "review"), Publication.notes
).where(Publication.id == bindparam("id"))


def record(
    database: Session, game: Publication, caller: Caller, run: Run, inputs: str, *, hinted: bool
) -> Entry:
    """Returns the player's best, which may be an earlier one."""
    player = caller.person or f"keys {digest(inputs)}"
    values = {"inputs": inputs, "moves": len(inputs), "hinted": hinted, "created_at": now()}
    user_serial = caller.account.serial if caller.account else serial_of(ANONYMOUS)
    # The same keys again are the same run, which does not lose its mark by being sent twice.
    better = (tuple_(Score.hinted, Score.moves) > (hinted, len(inputs))) & (Score.inputs != inputs)
    database.execute(
        insert(database, Score)
        .values(fortress_serial=game.serial, level=run.level, player=player)
        .values(user_serial=user_serial, **values)
        .on_conflict_do_update(
            index_elements=["fortress_serial", "level", "player"], set_=values, where=better
        )
    )
    ranked = _ranked(game.serial, run.level).add_columns(Score.player.label("key")).subquery()
    row = database.execute(select(ranked).where(ranked.c.key == player)).mappings().one()
    return Entry(**row, seed=run.seed)


def leaderboard(game: Definition, board: Board) -> Page[Entry]:
    outline = game.outline
    require_level(outline, board.level)
    ranked = _ranked(game.serial, board.level).order_by("rank")
    with game.reader.session() as database:
        rows, next_cursor = fetch_by_offset(database, ranked, board)
    items = [Entry(**row, seed=outline.seed) for row in rows]
    return Page(items=items, next_cursor=next_cursor)


def best(reader: Reader, game_serial: int, most: int) -> Sequence[AnyRow]:
    """The top of the first level's leaderboard."""
    return reader.rows(_best_statement(), game=game_serial, most=most)


@cache
def _best_statement() -> AnySelect:
    ranked = _ranked(bindparam("game"), 1).order_by("rank")
    return prepared(ranked.limit(bindparam("most", type_=Integer)))


def _ranked(game_serial: int | BindParameter[int], level: int) -> AnySelect:
    order = Score.hinted, Score.moves, Score.created_at, Score.player
    rank = func.row_number().over(order_by=order)
    columns = Score.level, Score.moves, Score.inputs, Score.hinted, Score.created_at
    query = select(rank.label("rank"), User.username.label("player"), *columns)
    on_the_board = Score.fortress_serial == game_serial, Score.level == level, ~User.banned
    return query.join_from(Score, User).where(*on_the_board)
