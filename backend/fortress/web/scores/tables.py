from datetime import datetime

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FirstByDefault, FortressSerial


class Score(Base):
    """A player's best win of a level."""

    __tablename__ = "scores"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    fingerprint: Mapped[str] = mapped_column(primary_key=True, server_default="")
    player: Mapped[str] = mapped_column(primary_key=True)  # tells apart those who share `dork`
    # Where it was won. It counts wherever a level has that fingerprint.
    revision: Mapped[FirstByDefault]
    level: Mapped[int] = mapped_column(server_default="1")
    user_serial: Mapped[UserSerial] = mapped_column(index=True)
    inputs: Mapped[str]
    moves: Mapped[int]
    hinted: Mapped[bool] = mapped_column(server_default=false())
    created_at: Mapped[datetime]
