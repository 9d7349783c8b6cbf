from sqlalchemy import JSON, BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial


class Share(Base):
    """What a fortress added to each total, when it was last counted."""

    __tablename__ = "shares"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    amounts: Mapped[dict[str, int]] = mapped_column(JSON)


class Total(Base):
    """The sum of the shares, such as "plays", "action move" or "author 17"."""

    __tablename__ = "totals"

    name: Mapped[str] = mapped_column(primary_key=True)
    amount: Mapped[int] = mapped_column(BigInteger)
