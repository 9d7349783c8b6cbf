from typing import Annotated

from fastapi import APIRouter, Depends, Header
from pydantic import BaseModel

from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Member, SignedIn
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses.routes import Visible
from fortress.web.reactions import service

router = APIRouter(
    prefix="/fortresses/{id}", tags=["reactions"], dependencies=limited(Rate.CHANGING)
)


class Plays(BaseModel):
    plays: int


class Likes(BaseModel):
    likes: int


async def _player(
    caller: Anyone, user_agent: Annotated[str, Header(include_in_schema=False)] = ""
) -> str:
    return caller.person or f"{caller.address} {user_agent}"


Player = Annotated[str, Depends(_player)]


@router.post("/plays")
def count_play(database: Database, publication: Visible, player: Player) -> Plays:
    """Counts a play, once a day for each account or browser."""
    return Plays(plays=service.count_play(database, publication, player))


@router.put("/like")
def like(account: Member, database: Database, publication: Visible) -> Likes:
    return Likes(likes=service.like(database, account.serial, publication.serial))


@router.delete("/like")
def unlike(account: SignedIn, database: Database, publication: Visible) -> Likes:
    return Likes(likes=service.unlike(database, account.serial, publication.serial))
