from sqlalchemy import UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial


class LineMember(Base):
    """A fortress's place in its line, which is named by the serial of its first member."""

    __tablename__ = "line_members"
    __table_args__ = (UniqueConstraint("line", "generation"),)

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    line: Mapped[FortressSerial]
    generation: Mapped[int]


class Fork(Base):
    """A line that holds ancestors of a fortress, and the generation of the youngest of them."""

    __tablename__ = "forks"

    # The generation is in the key so that a search for descendants reads nothing else.
    line: Mapped[FortressSerial] = mapped_column(primary_key=True)
    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True, index=True)
    generation: Mapped[int] = mapped_column(primary_key=True)
