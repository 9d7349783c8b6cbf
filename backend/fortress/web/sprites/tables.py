from sqlalchemy.orm import Mapped, mapped_column

from fortress.web.core.database.tables import Base


class StoredGenerator(Base):
    """There is at most one. It holds its text encoder too, so that no worker needs a file."""

    __tablename__ = "sprite_generators"

    id: Mapped[str] = mapped_column(primary_key=True)  # new at each training
    version: Mapped[int]
    weights: Mapped[bytes]
    encoder: Mapped[bytes]
    tokenizer: Mapped[str]
