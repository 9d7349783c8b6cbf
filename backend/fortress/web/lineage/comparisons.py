"""Compares a remix with its nearest public ancestor. Only with that, since it tells of both."""

import sys
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from fortress.model.fortress import Fortress
from fortress.model.prose.differences import changed_cells, first_changed_level
from fortress.render.svg import draw_start
from fortress.web.core.caches import cached_by_content
from fortress.web.core.errors import not_found
from fortress.web.core.http.callers import Caller
from fortress.web.core.jobs.retries import compute
from fortress.web.fortresses import queries
from fortress.web.fortresses.changes import describe_stored_changes
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.snapshots import parse_definition, read_definition, size_as_text
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage.schemas import Difference
from fortress.web.simulations.runs import require_level

_PARENTS = select(Publication.parent_serial.label("serial"))
_START = _PARENTS.where(Publication.serial == bindparam("remix")).cte("line", recursive=True)
_LINE = _START.union_all(
    _PARENTS.join(_START, Publication.serial == _START.c.serial).where(~Publication.public)
)
_NEAREST_PUBLIC = (
    select(Publication).join(_LINE, Publication.serial == _LINE.c.serial).where(Publication.public)
)


@dataclass(frozen=True)
class Comparison:
    """Both definitions, still unparsed. Its methods may take long, and need no database."""

    ancestor: Summary
    before: str
    after: str
    stored_sentences: list[str] | None  # there are some if the ancestor is its parent

    @property
    def size(self) -> int:
        return size_as_text(self.before, self.after)

    def sentences(self) -> list[str]:
        if self.stored_sentences is not None:
            return self.stored_sentences
        return describe_stored_changes(self.before, self.after)

    def difference(self, level: int | None) -> Difference:
        before, after, level = self._sides(level)
        cells = changed_cells(before, after, level)
        return Difference(
            ancestor=self.ancestor, sentences=self.sentences(), level=level, cells=cells
        )

    def picture(self, level: int | None) -> str:
        before, after, level = self._sides(level)
        return draw_start(after, changed_cells(before, after, level), level)

    def _sides(self, level: int | None) -> tuple[Fortress, Fortress, int]:
        """With the level, which by default is the first that has changed."""
        before, after = parse_definition(self.before), parse_definition(self.after)
        level = level or first_changed_level(before, after)
        require_level(after, level)
        return before, after, level


def nearest_public_ancestor(database: Session, remix: Publication) -> Publication | None:
    if remix.parent_serial is None:
        return None
    return database.scalar(_NEAREST_PUBLIC, {"remix": remix.serial})


def find_comparison(database: Session, remix: Publication) -> Comparison | None:
    ancestor = nearest_public_ancestor(database, remix)
    if ancestor is None:
        return None
    return Comparison(
        ancestor=queries.summarise(database, ancestor),
        before=read_definition(database, ancestor),
        after=read_definition(database, remix),
        stored_sentences=remix.changes if ancestor.serial == remix.parent_serial else None,
    )


def require_comparison(database: Session, fortress_id: str, caller: Caller) -> Comparison:
    comparison = find_comparison(database, queries.require(database, fortress_id, caller))
    if comparison is None:
        raise not_found("This fortress has no ancestor that can be shown.")
    return comparison


@cached_by_content(4, lambda sentences: sum(map(sys.getsizeof, sentences)))
def changes_between(before: Definition, after: Definition) -> list[str]:
    stored = before.read_json(), after.read_json()
    return compute(size_as_text(*stored), describe_stored_changes, *stored)


@cached_by_content(1)
def changed_level(before: Definition, after: Definition) -> int:
    """The first whose map has changed."""
    stored = before.read_json(), after.read_json()
    return compute(size_as_text(*stored), _changed_level, *stored)


def _changed_level(before: str, after: str) -> int:
    return first_changed_level(parse_definition(before), parse_definition(after))
