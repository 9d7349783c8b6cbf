from datetime import datetime
from typing import Annotated, Literal

from sqlalchemy import ForeignKey, ScalarSelect, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base, trigram_index
from fortress.web.core.identifiers import new_id

# The first migration creates these two, with no password.
ANONYMOUS = "dork"
EXAMPLES_AUTHOR = "fortress"

TokenKind = Literal["sign-in", "api", "recovery"]
# A column of a row that goes when its user does.
UserSerial = Annotated[int, mapped_column(ForeignKey("users.serial", ondelete="CASCADE"))]


class User(Base):
    __tablename__ = "users"
    __table_args__ = (trigram_index("users", "username_searchable"),)

    serial: Mapped[int] = mapped_column(primary_key=True)
    username: Mapped[str]
    username_folded: Mapped[str] = mapped_column(unique=True)
    username_searchable: Mapped[str]  # without accents, too
    password_hash: Mapped[str | None]
    # In small letters. A teacher's or a parent's may serve several accounts.
    email: Mapped[str | None] = mapped_column(index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    moderator: Mapped[bool] = mapped_column(default=False)
    banned: Mapped[bool] = mapped_column(default=False)


class Token(Base):
    __tablename__ = "tokens"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    user_serial: Mapped[UserSerial] = mapped_column(index=True)
    kind: Mapped[TokenKind] = mapped_column(Text)
    hash: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    expires_at: Mapped[datetime | None]


def serial_of(username: str) -> ScalarSelect[int]:
    return select(User.serial).where(User.username_folded == username.casefold()).scalar_subquery()
