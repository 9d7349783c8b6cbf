"""Compares a remix with its nearest public ancestor. Only with that, since it tells of both."""

import sys
from dataclasses import dataclass

from sqlalchemy import and_, bindparam, select
from sqlalchemy.orm import Session

from fortress.model.fortress import Fortress
from fortress.model.prose.differences import changed_cells, first_changed_level
from fortress.render.svg import draw_start
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.errors import not_found
from fortress.web.core.http.callers import Caller
from fortress.web.core.jobs.retries import compute
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.derived.changes import describe_stored_changes
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.snapshots import parse_definition, read_definition, size_as_text
from fortress.web.fortresses.tables import Publication, Revision
from fortress.web.lineage.schemas import Difference
from fortress.web.simulations.runs import require_level

_PARENTS = select(
    Publication.parent_serial.label("serial"),
    Publication.parent_revision.label("revision"),
)
_START = _PARENTS.where(Publication.serial == bindparam("remix")).cte("line", recursive=True)
_LINE = _START.union_all(
    _PARENTS.join(_START, Publication.serial == _START.c.serial).where(~Publication.public)
)
_NEAREST_PUBLIC = (
    queries.with_revisions(
        queries.SUMMARIES.add_columns(Publication.serial, Publication.definition_hash)
    )
    .add_columns(Publication.revision.label("latest_revision"))
    .join(_LINE, and_(Publication.serial == _LINE.c.serial, Revision.number == _LINE.c.revision))
    .where(Publication.public, Revision.review == "shown")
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


def nearest_public_ancestor(database: Session, remix: AnyRow) -> AnyRow | None:
    """In the revision that its line was made from. If that one is not shown, there is none."""
    if remix.parent_serial is None:
        return None
    return database.execute(_NEAREST_PUBLIC, {"remix": remix.serial}).first()


def find_comparison(database: Session, remix: AnyRow) -> Comparison | None:
    ancestor = nearest_public_ancestor(database, remix)
    if ancestor is None:
        return None
    return Comparison(
        ancestor=Summary(**ancestor._mapping),
        before=read_definition(database, ancestor.serial, ancestor.revision),
        after=read_definition(database, remix.serial, remix.revision),
        stored_sentences=remix.changes if ancestor.serial == remix.parent_serial else None,
    )


def require_comparison(
    database: Session, fortress_id: str, caller: Caller, revision: int | None
) -> Comparison:
    remix = queries.require_revision(database, fortress_id, caller, revision)
    comparison = find_comparison(database, remix)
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
