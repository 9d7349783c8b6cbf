import secrets
from datetime import UTC, datetime

from pydantic import TypeAdapter
from sqlalchemy import JSON, Dialect, ForeignKey, Text, TypeDecorator
from sqlalchemy.orm import Mapped, mapped_column, validates

from fortress.model.fortress import Fortress
from fortress.web.accounts.tables import User
from fortress.web.core.database import Base

# Without look-alikes, and without vowels, so that an id spells nothing. Twelve make 57 bits.
_ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 12
_JSON_FORM = TypeAdapter(Fortress)


class FortressJson(TypeDecorator[Fortress]):
    """Stores a fortress in its JSON form, which carries its version."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Fortress | None, dialect: Dialect) -> str | None:
        return None if value is None else _JSON_FORM.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> Fortress | None:
        return None if value is None else _JSON_FORM.validate_json(value)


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
    definition: Mapped[Fortress] = mapped_column(FortressJson, deferred=True)
    # These two follow from the definition, and spare a list from reading it.
    playable: Mapped[bool]
    entity_names: Mapped[list[str]] = mapped_column(JSON)

    listed: Mapped[bool]
    deleted: Mapped[bool] = mapped_column(default=False)  # only a marker in the lineage is left
    token_hash: Mapped[str | None]
    example: Mapped[str | None] = mapped_column(index=True)  # the stem of a bundled file
    superseded: Mapped[bool] = mapped_column(default=False)  # an example since changed or dropped

    @validates("name")
    def _fold_name(self, _key: str, name: str) -> str:
        self.name_folded = name.casefold()
        return name
