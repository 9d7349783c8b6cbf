from datetime import datetime
from typing import Annotated, Literal

from sqlalchemy import ForeignKey, Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base
from fortress.web.core.identifiers import new_id
from fortress.web.fortresses.tables import FortressSerial

# Unless it is shown, and its author is not banned, only its author and the moderators see it.
CommentReview = Literal["shown", "held", "hidden"]
# A column of a row that goes when its comment does.
CommentSerial = Annotated[int, mapped_column(ForeignKey("comments.serial", ondelete="CASCADE"))]


class Comment(Base):
    """Its words never change, so a moderator judges what everyone will read."""

    __tablename__ = "comments"
    __table_args__ = (Index(None, "fortress_serial", "serial"), Index(None, "review", "serial"))

    serial: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    fortress_serial: Mapped[FortressSerial]
    revision: Mapped[int]  # the one that it is about, and that its replay was played on
    author_serial: Mapped[UserSerial] = mapped_column(index=True)
    answered_serial: Mapped[int | None] = mapped_column(
        ForeignKey("comments.serial", ondelete="SET NULL"), index=True
    )
    text: Mapped[str]
    replay: Mapped[str | None]  # only ever a fragment, which the site has spelt itself
    review: Mapped[CommentReview] = mapped_column(Text)
    created_at: Mapped[datetime] = mapped_column(default=now)
