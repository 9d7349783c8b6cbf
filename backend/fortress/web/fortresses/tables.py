from datetime import datetime
from typing import Annotated, Literal

from sqlalchemy import JSON, ColumnElement, ForeignKey, Index, Text, and_, column, false
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column, validates

from fortress.model.characters import searchable
from fortress.model.fortress import Fortress
from fortress.model.json_form import to_json_text
from fortress.search.solver.solution import Solution
from fortress.web.accounts.tables import User
from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base, JsonForm, StoredFortress, trigram_index
from fortress.web.core.identifiers import digest, new_credit_id, new_id

# Unless it is shown, only its maker and moderators can open it. "banned" ends with its maker's ban.
Review = Literal["shown", "held", "hidden", "banned"]
FortressSerial = Annotated[int, mapped_column(ForeignKey("fortresses.serial"))]
_STALE = column("counted") == false()


class Publication(Base):
    """A published fortress. Its definition never changes, so replays and lineage stay true."""

    __tablename__ = "fortresses"
    __table_args__ = (
        *(Index(None, count, "serial") for count in ("plays", "likes", "remixes")),
        Index("ix_fortresses_names", "serial", "name_folded"),
        Index("ix_fortresses_uncounted", "serial", postgresql_where=_STALE, sqlite_where=_STALE),
        trigram_index("fortresses", "name_folded"),
    )

    serial: Mapped[int] = mapped_column(primary_key=True)  # gives the order, and is never shown
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    # Names it in a borrowed entity's origin while it is out of sight. It opens nothing.
    credit_id: Mapped[str] = mapped_column(unique=True, index=True, default=new_credit_id)
    author_serial: Mapped[int] = mapped_column(ForeignKey(User.serial), index=True)
    parent_serial: Mapped[FortressSerial | None] = mapped_column(index=True)
    generation: Mapped[int] = mapped_column(default=1, index=True)  # one more than its parent's
    created_at: Mapped[datetime] = mapped_column(default=now)

    name: Mapped[str]
    name_folded: Mapped[str]  # for search, since SQLite folds the case of ASCII alone
    notes: Mapped[str]
    # With no name, notes, parent or origins in it.
    definition: Mapped[Fortress] = mapped_column(StoredFortress, deferred=True)
    definition_hash: Mapped[str]  # of its stored JSON, and the key of all that is cached of it
    # These follow from the definitions, and spare a list from reading them.
    playable: Mapped[bool]
    entity_names: Mapped[list[str]] = mapped_column(JSON)
    nodes: Mapped[int] = mapped_column(server_default="0")
    texts: Mapped[list[str]] = mapped_column(JSON, server_default="[]", deferred=True)
    changes: Mapped[list[str]] = mapped_column(JSON, default=list)  # from its parent, in words
    changes_wording: Mapped[int] = mapped_column(server_default="1")  # see differences.WORDING

    plays: Mapped[int] = mapped_column(default=0)
    likes: Mapped[int] = mapped_column(default=0)
    remixes: Mapped[int] = mapped_column(default=0)  # the public ones, made straight from it
    # Whether the gallery's totals have it as it is. Any update clears this, so none can forget to.
    counted: Mapped[bool] = mapped_column(server_default=false(), onupdate=False)

    listed: Mapped[bool]
    review: Mapped[Review] = mapped_column(Text, default="shown")
    deleted: Mapped[bool] = mapped_column(default=False)  # only a marker in the lineage is left
    example: Mapped[str | None] = mapped_column(index=True)  # the stem of a bundled file
    example_hash: Mapped[str | None]  # of that file, when it was last read
    superseded: Mapped[bool] = mapped_column(default=False)  # an example since changed or dropped

    # Signed-out work belongs to whoever has its token, and to the browser that published it.
    token_hash: Mapped[str | None]
    visitor: Mapped[str | None] = mapped_column(index=True)
    request_hash: Mapped[str | None] = mapped_column(unique=True)  # tells a repeat of that request

    @validates("name")
    def _fold_name(self, _key: str, name: str) -> str:
        self.name_folded = searchable(name)
        return name

    @validates("definition")
    def _hash_definition(self, _key: str, definition: object) -> object:
        if isinstance(definition, Fortress):  # whoever gives it as text gives its hash too
            self.definition_hash = digest(to_json_text(definition))
        return definition

    @hybrid_property
    def nameable(self) -> bool:
        """Whether its id may show to someone who does not know it."""
        return self.listed and self.review == "shown"

    @nameable.inplace.expression
    @classmethod
    def _nameable(cls) -> ColumnElement[bool]:
        return and_(cls.listed, cls.review == "shown")

    @hybrid_property
    def public(self) -> bool:
        """Whether it may show to anyone."""
        return self.nameable and not self.deleted

    @public.inplace.expression
    @classmethod
    def _public(cls) -> ColumnElement[bool]:
        return and_(cls.nameable, ~cls.deleted)


class Credit(Base):
    """An entity that was borrowed from another fortress. Each is named by its place in its cast."""

    __tablename__ = "credits"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    entity: Mapped[int] = mapped_column(primary_key=True)
    source_serial: Mapped[FortressSerial] = mapped_column(index=True)
    source_entity: Mapped[int]


class NameKey(Base):
    """A key of the name of one of a fortress's entities, by which its namesakes find it."""

    __tablename__ = "name_keys"

    key: Mapped[str] = mapped_column(primary_key=True)
    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True, index=True)


class ActionUse(Base):
    """How often a fortress's rules have an action, for the gallery's totals."""

    __tablename__ = "action_uses"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    action: Mapped[str] = mapped_column(primary_key=True)
    uses: Mapped[int]


class Verdict(Base):
    """The solver's answer for a level, from the first time that it was asked for."""

    __tablename__ = "verdicts"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    level: Mapped[int] = mapped_column(primary_key=True)
    solution: Mapped[Solution] = mapped_column(JsonForm(Solution))
