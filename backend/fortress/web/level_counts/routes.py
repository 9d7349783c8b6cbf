from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from fortress.web.core.database.reading import AnyRow, Reading
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.routes import FortressId
from fortress.web.level_counts import service
from fortress.web.level_counts.schemas import Attempt, Counted, LevelTallies
from fortress.web.reactions.routes import Player

router = APIRouter(prefix="/fortresses/{id}/level-counts", tags=["reactions"])


def _owned_row(reader: Reading, fortress_id: FortressId, caller: Anyone) -> AnyRow:
    row = queries.require_row(reader, queries.ONE, fortress_id, caller)
    queries.require_owner(caller, row, "Only its maker can see these counts.")
    return row


OwnedRow = Annotated[AnyRow, Depends(_owned_row)]


# It takes no body, since it is run again if a large game's fingerprints need a chore.
@router.post("", dependencies=limited(Rate.COUNTING))
def count_attempt(
    request: Request,
    reader: Reading,
    database: Database,
    caller: Anyone,
    player: Player,
    fortress_id: FortressId,
    attempt: Annotated[Attempt, Query()],
) -> Counted:
    """Counts a player of a level, at most once a day for each account or browser."""
    row = queries.require_row(reader, queries.ONE, fortress_id, caller, attempt.revision)
    fingerprint = service.require_fingerprint(row, Definition.of(request, row), attempt.level)
    counts = row.review == "shown" and not queries.owns(caller, row)
    if counts:
        service.count(database, row, fingerprint, attempt, player)
    return Counted(counts=counts)


@router.get("")
def get_level_counts(request: Request, row: OwnedRow) -> LevelTallies:
    """For its maker only. A level's counts last while its rules and map do."""
    return service.tallies(row, Definition.of(request, row))
