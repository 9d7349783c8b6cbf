from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.accounts.tables import User
from fortress.web.core.database.transactions import Database
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import Publication

router = APIRouter(tags=["accounts"])


class Profile(BaseModel):
    username: str
    created_at: datetime
    fortresses: int = Field(description="How many are listed. The other figures count only those.")
    plays: int
    likes: int
    remixes: int


@router.get("/users/{username}")
def get_profile(database: Database, username: str) -> Profile:
    return profile_of(database, users.require(database, username))


def profile_of(database: Session, user: User) -> Profile:
    counts = Publication.plays, Publication.likes, Publication.remixes
    sums = (func.coalesce(func.sum(count), 0).label(count.key) for count in counts)
    query = select(func.count().label("fortresses"), *sums)
    row = database.execute(query.where(Publication.author_serial == user.serial, IN_THE_GALLERY))
    return Profile(username=user.username, created_at=user.created_at, **row.mappings().one())
