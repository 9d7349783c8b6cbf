from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.comments.tables import CommentSerial
from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FirstByDefault, FortressSerial


class Report(Base):
    """It is kept until a moderator dismisses it, or restores its fortress."""

    __tablename__ = "reports"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    reporter: Mapped[str] = mapped_column(primary_key=True)  # so that each counts once
    revision: Mapped[FirstByDefault]  # the one that its reporter saw
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)


class CommentReport(Base):
    """It is kept until a moderator dismisses it, or restores its comment."""

    __tablename__ = "comment_reports"

    comment_serial: Mapped[CommentSerial] = mapped_column(primary_key=True)
    reporter: Mapped[str] = mapped_column(primary_key=True)
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
