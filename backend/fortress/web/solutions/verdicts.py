"""The solver's answers about published fortresses, which are searched for only once."""

from sqlalchemy.orm import Session

from fortress.search.solver.solution import Solution
from fortress.web.core.database.inserts import insert
from fortress.web.core.database.reading import AnyRow
from fortress.web.fortresses.tables import Verdict


def find(database: Session, game: AnyRow, level: int) -> Solution | None:
    verdict = database.get(Verdict, (game.serial, game.revision, level))
    return verdict.solution if verdict else None


def keep(database: Session, game: AnyRow, level: int, solution: Solution) -> Solution:
    """Returns the one that was kept first."""
    new = insert(database, Verdict).values(
        fortress_serial=game.serial, revision=game.revision, level=level, solution=solution
    )
    database.execute(new.on_conflict_do_nothing())
    return database.get_one(Verdict, (game.serial, game.revision, level)).solution
