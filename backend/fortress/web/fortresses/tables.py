import secrets
from datetime import UTC, datetime

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, validates

from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution
from fortress.web.accounts.tables import User
from fortress.web.core.database import Base, JsonForm

# Without look-alikes, and without vowels, so that an id spells nothing. Twelve make 57 bits.
_ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 12


def _new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


class Publication(Base):
    """A published fortress. Its definition never changes, so replays and lineage stay true."""

    __tablename__ = "fortresses"

    serial: Mapped[int] = mapped_column(primary_key=True)  # gives the order, and is never shown
    id: Mapped[str] = mapped_column(unique=True, default=_new_id)
    author_serial: Mapped[int] = mapped_column(ForeignKey(User.serial), index=True)
    parent_serial: Mapped[int | None] = mapped_column(ForeignKey("fortresses.serial"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=lambda: datetime.now(UTC))

    name: Mapped[str]
    name_folded: Mapped[str]  # for search, since SQLite folds the case of ASCII alone
    notes: Mapped[str]
    # With no name, notes or parent in it.
    definition: Mapped[Fortress] = mapped_column(JsonForm(Fortress), deferred=True)
    # These two follow from the definition, and spare a list from reading it.
    playable: Mapped[bool]
    entity_names: Mapped[list[str]] = mapped_column(JSON)
    solution: Mapped[Solution | None] = mapped_column(JsonForm(Solution))  # once asked for

    listed: Mapped[bool]
    deleted: Mapped[bool] = mapped_column(default=False)  # only a marker in the lineage is left
    token_hash: Mapped[str | None]
    example: Mapped[str | None] = mapped_column(index=True)  # the stem of a bundled file
    superseded: Mapped[bool] = mapped_column(default=False)  # an example since changed or dropped

    @validates("name")
    def _fold_name(self, _key: str, name: str) -> str:
        self.name_folded = name.casefold()
        return name
