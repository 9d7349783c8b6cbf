from datetime import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.database.tables import Base


class Draft(Base):
    """No index holds a column that a save changes, so that saving stays cheap."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("user_serial", "id"),)

    serial: Mapped[int] = mapped_column(primary_key=True)
    user_serial: Mapped[UserSerial]
    id: Mapped[str]
    revision: Mapped[int]
    name: Mapped[str]
    published_id: Mapped[str | None]  # the fortress that it would update, as its content says
    updated_at: Mapped[datetime]
    deleted_at: Mapped[datetime | None] = mapped_column(index=True)
    marks: Mapped[list[str]] = mapped_column(JSON)
    writer: Mapped[str | None]  # of the first mark, if a browser made it
    size: Mapped[int]  # of the content, in whole blocks
    states_size: Mapped[int] = mapped_column(default=0)
    state_kept_at: Mapped[datetime | None]
    content: Mapped[bytes] = mapped_column(deferred=True)  # see contents.py


class DraftState(Base):
    """What a draft was before a later save."""

    __tablename__ = "draft_states"

    draft_serial: Mapped[int] = mapped_column(
        ForeignKey("drafts.serial", ondelete="CASCADE"), primary_key=True
    )
    revision: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    updated_at: Mapped[datetime]
    size: Mapped[int]
    content: Mapped[bytes] = mapped_column(deferred=True)
