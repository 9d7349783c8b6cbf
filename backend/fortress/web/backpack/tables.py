from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.accounts.tables import UserSerial
from fortress.web.core.database.tables import Base
from fortress.web.core.identifiers import new_id
from fortress.web.fortresses.tables import FortressSerial


class BackpackItem(Base):
    """A copy of an entity, which outlives its source."""

    __tablename__ = "backpack_items"

    serial: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    user_serial: Mapped[UserSerial] = mapped_column(index=True)
    # In the JSON form: the saved entity, and then those that could come along with it.
    entity_file: Mapped[str] = mapped_column("party")
    source_serial: Mapped[FortressSerial | None]
    # The last few that a user took out are kept, so that they can be put back.
    taken_out_at: Mapped[datetime | None]
