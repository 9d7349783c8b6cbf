"""The fortresses that match a query, in order, and read only as far as they are wanted.

Whether they may be seen is not asked here.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from sqlalchemy import ColumnElement, Integer, bindparam, func, select, true, tuple_

from fortress.web.core.database.reading import Reader, prepared
from fortress.web.core.http.paging import AnySelect
from fortress.web.fortresses.lists import COUNTS
from fortress.web.fortresses.tables import Publication
from fortress.web.search.dialects import Dialect, dialect_of
from fortress.web.search.tables import SearchEntry
from fortress.web.search.terms import Query

_LAST_SERIAL = prepared(select(func.coalesce(func.max(Publication.serial), 0)))
_MOST = bindparam("most", type_=Integer)
_LAST = tuple_(bindparam("rank", type_=Integer), bindparam("serial", type_=Integer))
_SAMPLE = 24
_PATIENCE = 3  # times the fortresses that should have to be tested


class Match(NamedTuple):
    """The greater comes first."""

    rank: int
    serial: int


BEFORE_ALL = Match(2**31 - 1, 2**31 - 1)


class Matches:
    """`batch` is how many are read at a time."""

    def __init__(self, reader: Reader, batch: int) -> None:
        self._reader, self._dialect, self._batch = reader, dialect_of(reader), batch
        self._end = int(reader.rows(_LAST_SERIAL)[0][0]) + 1

    def newest(self, by_rank: Sequence[Query], after: Match) -> Iterator[Match]:
        """All that match the last query come first, then those of the one before it."""
        for rank in reversed(range(min(len(by_rank), after.rank + 1))):
            below = min(after.serial if rank == after.rank else self._end, self._end)
            while below:
                found = self._dialect.newest(self._reader, by_rank[rank], below, self._batch)
                yield from (Match(rank, serial) for serial in found)
                below = found[-1] if len(found) == self._batch else 0

    def by_count(self, query: Query, order: str, after: Match) -> Iterator[Match]:
        """Few matches are sorted. Many are met soon by testing fortresses in their order.

        Between those, that order's own index is read, and each is looked up among all the matches.
        """
        dialect, root = self._dialect, sqrt(self._end)
        sample = dialect.newest(self._reader, query, self._end, _SAMPLE)
        if not sample:
            return
        gap = (self._end - sample[-1]) / _SAMPLE
        expected = self._end / gap if len(sample) == _SAMPLE else len(sample)
        statements = [_looking_up(dialect, order, expected <= dialect.few * root)]
        if expected > dialect.many * root:
            # It gives way to the other if the word turns out to be common only among the newest.
            statements.insert(0, _testing(dialect.holds(query), order))
        values = {"query": dialect.spell(query), "tested": int(_PATIENCE * gap * self._batch)}
        for statement in statements:
            is_full = True
            while is_full:
                rows = self._reader.rows(statement, **values, **after._asdict(), most=self._batch)
                for row in rows:
                    yield (after := Match(*row))
                is_full = len(rows) == self._batch


def _in_order(count: ColumnElement[int]) -> AnySelect:
    keys = count.label("rank"), Publication.serial
    return select(*keys).where(tuple_(*keys) < _LAST).order_by(*(key.desc() for key in keys))


@cache
def _looking_up(dialect: Dialect, order: str, sorts: bool) -> AnySelect:
    """A sum keeps the database from one index, and IS TRUE from the other."""
    matches = Publication.serial.in_(dialect.matching)
    if sorts:
        return prepared(_in_order(COUNTS[order] + 0).where(matches).limit(_MOST))
    return _in_order(COUNTS[order].expression).where(matches.is_(true())).limit(_MOST)


@lru_cache(16)
def _testing(holds: ColumnElement[bool], order: str) -> AnySelect:
    first = _in_order(COUNTS[order].expression).limit(bindparam("tested", type_=Integer)).subquery()
    test = select(holds).where(SearchEntry.fortress_serial == first.c.serial).scalar_subquery()
    return select(first).where(test).limit(_MOST)
