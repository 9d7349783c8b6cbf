from datetime import date

from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial


class Like(Base):
    __tablename__ = "likes"

    user_serial: Mapped[UserSerial] = mapped_column(primary_key=True)
    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)


class Play(Base):
    """Says only that someone has been counted today, and goes after that."""

    __tablename__ = "plays"

    day: Mapped[date] = mapped_column(primary_key=True)
    hash: Mapped[str] = mapped_column(primary_key=True)  # of the player, and the fortress or level
