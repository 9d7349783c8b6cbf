from sqlalchemy import ScalarSelect, select
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database import Base

# The first migration creates these two.
ANONYMOUS = "dork"
EXAMPLES_AUTHOR = "fortress"


class User(Base):
    __tablename__ = "users"

    serial: Mapped[int] = mapped_column(primary_key=True)
    username: Mapped[str]
    username_folded: Mapped[str] = mapped_column(unique=True)


def serial_of(username: str) -> ScalarSelect[int]:
    return select(User.serial).where(User.username_folded == username.casefold()).scalar_subquery()
