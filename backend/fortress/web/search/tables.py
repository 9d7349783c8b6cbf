from sqlalchemy import Text
from sqlalchemy.dialects.postgresql import TSVECTOR
from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database.tables import Base
from fortress.web.fortresses.tables import FortressSerial

# SQLite's index of the entries is a virtual table of this name, which triggers keep in step.
SQLITE_INDEX = "search_terms"
POSTGRESQL_INDEX = "ix_search_entries_terms"
INDEX_NAMES = SQLITE_INDEX, POSTGRESQL_INDEX


class SearchEntry(Base):
    """A fortress's terms, as terms.py makes them. An unlisted one has none."""

    __tablename__ = "search_entries"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    terms: Mapped[str] = mapped_column(Text().with_variant(TSVECTOR, "postgresql"))
