from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial


class LevelCount(Base):
    """It says nothing of who they were."""

    __tablename__ = "level_counts"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    fingerprint: Mapped[str] = mapped_column(primary_key=True)
    # Where it was first counted. It counts wherever a level has that fingerprint.
    revision: Mapped[int]
    level: Mapped[int]
    began: Mapped[int]
    won: Mapped[int]
