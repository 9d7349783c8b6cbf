from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from fortress.web.core.database.reading import AnyRow
from fortress.web.core.database.short_work import Briefly, short_work_of
from fortress.web.core.http.callers import Anyone, Member, SignedIn, caller_of
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import FortressId
from fortress.web.reactions import service

router = APIRouter(
    prefix="/fortresses/{id}", tags=["reactions"], dependencies=limited(Rate.CHANGING)
)


class Plays(BaseModel):
    plays: int


class Likes(BaseModel):
    likes: int


async def _player(request: Request) -> str:
    caller = caller_of(request)
    return caller.person or f"{caller.address} {request.headers.get('user-agent', '')}"


async def _visible(request: Request, fortress_id: FortressId, caller: Anyone) -> AnyRow:
    return await short_work_of(request).look_up(
        queries.require_row, queries.ACCESS, fortress_id, caller
    )


Player = Annotated[str, Depends(_player)]
_Visible = Annotated[AnyRow, Depends(_visible)]


@router.post("/plays")
async def count_play(work: Briefly, fortress: _Visible, player: Player) -> Plays:
    """Counts a play, once a day for each account or browser."""
    return Plays(plays=await work.in_transaction(service.count_play, fortress, player))


@router.put("/like")
async def like(account: Member, work: Briefly, fortress: _Visible) -> Likes:
    return Likes(likes=await work.in_transaction(service.like, account.serial, fortress.serial))


@router.delete("/like")
async def unlike(account: SignedIn, work: Briefly, fortress: _Visible) -> Likes:
    return Likes(likes=await work.in_transaction(service.unlike, account.serial, fortress.serial))
