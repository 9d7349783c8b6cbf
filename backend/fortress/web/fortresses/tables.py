from datetime import datetime
from typing import Annotated, Any, Literal

from sqlalchemy import JSON, ColumnElement, ForeignKey, Index, Text, and_, column, false, true
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column, validates

from fortress.model.characters import searchable
from fortress.model.fortress import Fortress
from fortress.search.solver.solution import Solution
from fortress.web.accounts.tables import User
from fortress.web.core.clock import now
from fortress.web.core.database.tables import Base, JsonForm, StoredFortress
from fortress.web.core.identifiers import new_credit_id, new_id

# Unless it is shown, only its maker and moderators can open it. "banned" ends with its maker's ban.
Review = Literal["shown", "held", "hidden", "banned"]
# A held revision is "replaced" by a newer one. Only a shown one opens for everyone.
RevisionReview = Literal["shown", "held", "refused", "replaced", "hidden"]
ONCE_SHOWN = "shown", "hidden"  # others may have had a file of these
FirstByDefault = Annotated[int, mapped_column(server_default="1")]  # the number of a revision
FortressSerial = Annotated[int, mapped_column(ForeignKey("fortresses.serial"))]
_STALE = column("counted") == false()
_PICKED = column("picked_at").is_not(None)


class Content:
    """The columns of a revision that its fortress's row repeats, while it is the current one."""

    name: Mapped[str]
    notes: Mapped[str]
    # With no name, notes, parent or origins in it.
    definition: Mapped[Fortress] = mapped_column(StoredFortress, deferred=True)
    definition_hash: Mapped[str]  # of its stored JSON, and the key of all that is cached of it
    # These follow from the definitions, and spare a list from reading them.
    playable: Mapped[bool]
    entity_names: Mapped[list[str]] = mapped_column(JSON)
    tags: Mapped[list[str]] = mapped_column(JSON, server_default="[]")
    entity_keys: Mapped[list[int]] = mapped_column(JSON, server_default="[]")  # see entity_keys.py
    nodes: Mapped[int] = mapped_column(server_default="0")
    texts: Mapped[list[str]] = mapped_column(JSON, server_default="[]", deferred=True)


class Publication(Content, Base):
    """A published fortress, as its current revision has it."""

    __tablename__ = "fortresses"
    __table_args__ = (
        *(Index(None, count, "serial") for count in ("plays", "likes", "remixes")),
        Index("ix_fortresses_uncounted", "serial", postgresql_where=_STALE, sqlite_where=_STALE),
        Index("ix_fortresses_picked", "picked_at", postgresql_where=_PICKED, sqlite_where=_PICKED),
    )

    serial: Mapped[int] = mapped_column(primary_key=True)  # gives the order, and is never shown
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    # Names it in a borrowed entity's origin while it is out of sight. It opens nothing.
    credit_id: Mapped[str] = mapped_column(unique=True, index=True, default=new_credit_id)
    author_serial: Mapped[int] = mapped_column(ForeignKey(User.serial), index=True)
    parent_serial: Mapped[FortressSerial | None] = mapped_column(index=True)
    parent_revision: Mapped[int | None]  # the one that it was made from, if this site has that
    # Whether that one is gone, or not shown. It spares a list from asking.
    parent_withheld: Mapped[bool] = mapped_column(server_default=false())
    generation: Mapped[int] = mapped_column(default=1, index=True)  # one more than its parent's
    created_at: Mapped[datetime] = mapped_column(default=now)

    revision: Mapped[FirstByDefault]  # the current one: the latest that is shown
    held_revision: Mapped[int | None] = mapped_column(index=True)  # an update that awaits review
    name_folded: Mapped[str]  # for search, since SQLite folds the case of ASCII alone
    changes: Mapped[list[str]] = mapped_column(JSON, default=list)  # from its parent, in words

    plays: Mapped[int] = mapped_column(default=0)
    likes: Mapped[int] = mapped_column(default=0)
    remixes: Mapped[int] = mapped_column(default=0)  # the public ones, made straight from it
    # Whether the gallery's totals have it as it is. Any update clears this, so none can forget to.
    counted: Mapped[bool] = mapped_column(server_default=false(), onupdate=False)

    listed: Mapped[bool]
    takes_comments: Mapped[bool] = mapped_column(server_default=true())
    review: Mapped[Review] = mapped_column(Text, default="shown")
    deleted: Mapped[bool] = mapped_column(default=False)  # only a marker in the lineage is left
    picked_at: Mapped[datetime | None]  # by a moderator, for the front page
    example: Mapped[str | None] = mapped_column(index=True)  # the stem of a bundled file
    example_hash: Mapped[str | None]  # of that file, when it was last read
    superseded: Mapped[bool] = mapped_column(default=False)  # an example since replaced or dropped

    # Signed-out work belongs to whoever has its token, and to the browser that published it.
    token_hash: Mapped[str | None]
    visitor: Mapped[str | None] = mapped_column(index=True)
    request_hash: Mapped[str | None] = mapped_column(unique=True)  # tells a repeat of that request

    @validates("name")
    def _fold_name(self, _key: str, name: str) -> str:
        self.name_folded = searchable(name)
        return name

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


class Revision(Content, Base):
    """A fortress as it was published once. Its definition never changes, so replays stay true."""

    __tablename__ = "revisions"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    previous: Mapped[int | None]  # the one that was current when it was sent
    review: Mapped[RevisionReview] = mapped_column(Text)
    note: Mapped[str] = mapped_column(default="")
    request_hash: Mapped[str | None]  # tells a repeat of the update that made it
    created_at: Mapped[datetime] = mapped_column(default=now)
    # In words: from the previous one, apart from the name and notes, and from the parent.
    changes: Mapped[list[str]] = mapped_column(JSON, server_default="[]")
    parent_changes: Mapped[list[str]] = mapped_column(JSON, server_default="[]")
    changes_wording: Mapped[int]  # see differences.WORDING
    description: Mapped[str] = mapped_column(server_default="", deferred=True)  # descriptions.py
    description_version: Mapped[int] = mapped_column(server_default="0")
    # What the side tables are to say of it, so that an approval need not read the definition.
    contents: Mapped[dict[str, Any] | None] = mapped_column(JSON, deferred=True)


class Credit(Base):
    """An entity that was borrowed from another fortress. Each is named by its place in its cast."""

    __tablename__ = "credits"

    fortress_serial: Mapped[FortressSerial] = mapped_column(primary_key=True)
    revision: Mapped[FirstByDefault] = mapped_column(primary_key=True)
    entity: Mapped[int] = mapped_column(primary_key=True)
    source_serial: Mapped[FortressSerial] = mapped_column(index=True)
    source_revision: Mapped[FirstByDefault]
    source_entity: Mapped[int]
    source_key: Mapped[int] = mapped_column(server_default="0")  # finds it in the other revisions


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
    revision: Mapped[FirstByDefault] = mapped_column(primary_key=True)
    level: Mapped[int] = mapped_column(primary_key=True)
    solution: Mapped[Solution] = mapped_column(JsonForm(Solution))
