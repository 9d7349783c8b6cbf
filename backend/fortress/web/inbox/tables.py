from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.comments.tables import CommentSerial
from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial

KEPT_FOR = timedelta(days=90)

Kind = Literal["comment", "remix", "reuse", "score"]


class Notice(Base):
    """Something that happened to a fortress. Whether it shows is decided when it is read."""

    __tablename__ = "notices"
    __table_args__ = (
        UniqueConstraint("fortress_serial", "event"),
        Index(None, "user_serial", "read"),
        {"sqlite_autoincrement": True},  # an open page must not mark a later notice as read
    )

    serial: Mapped[int] = mapped_column(primary_key=True)
    user_serial: Mapped[UserSerial]  # `dork` keeps those of signed-out work, for whoever claims it
    fortress_serial: Mapped[FortressSerial]
    kind: Mapped[Kind] = mapped_column(Text)
    event: Mapped[str]  # so that nothing is told twice
    actor_serial: Mapped[UserSerial] = mapped_column(index=True)
    comment_serial: Mapped[CommentSerial | None] = mapped_column(index=True)
    # The remix, or the fortress that borrowed an entity.
    work_serial: Mapped[FortressSerial | None] = mapped_column(index=True)
    # Of a score.
    revision: Mapped[int | None]
    level: Mapped[int | None]
    read: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)
