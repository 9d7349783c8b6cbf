from datetime import datetime

from sqlalchemy import Index, false
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial


class Score(Base):
    """A player's best win of a level."""

    __tablename__ = "scores"
    __table_args__ = (Index(None, "fortress_serial", "moves", "created_at"),)

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    level: Mapped[int] = mapped_column(primary_key=True, server_default="1")
    player: Mapped[str] = mapped_column(primary_key=True)  # tells apart those who share `dork`
    user_serial: Mapped[UserSerial] = mapped_column(index=True)
    inputs: Mapped[str]
    moves: Mapped[int]
    hinted: Mapped[bool] = mapped_column(server_default=false())
    created_at: Mapped[datetime]
