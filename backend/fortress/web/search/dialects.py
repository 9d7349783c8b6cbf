"""How each database is asked about the index: SQLite by FTS5, and PostgreSQL by a GIN index."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Integer,
    and_,
    any_,
    bindparam,
    cast,
    column,
    func,
    or_,
    select,
    table,
)
from sqlalchemy.dialects.postgresql import TSQUERY

from fortress.web.core.database.reading import Reader, prepared
from fortress.web.core.http.paging import AnySelect
from fortress.web.fortresses.tables import Publication
from fortress.web.search.tables import SQLITE_INDEX, SearchEntry
from fortress.web.search.terms import STRETCH, Query, all_of, any_of, stretch_term

_BELOW = bindparam("below", type_=Integer)
_MOST = bindparam("most", type_=Integer)


class Dialect(ABC):
    operators: ClassVar[dict[str, str]]
    # How many matches are few, and how many are many, over the root of the number of fortresses.
    # These are where two of the plans in matches.py take equally long.
    few: ClassVar[int]
    many: ClassVar[int]
    matching: ClassVar[AnySelect]  # the serials that match the parameter `query`
    among: ClassVar[ColumnElement[bool]]  # the fortresses in the parameter `serials`

    def spell(self, query: Query) -> str:
        if isinstance(query, str):
            return query
        return f"({self.operators[query.operator].join(map(self.spell, query.parts))})"

    @abstractmethod
    def serials(self, serials: list[int]) -> object:
        """The value of that parameter."""

    @abstractmethod
    def holds(self, query: Query) -> ColumnElement[bool]:
        """Tests one entry, without the index."""

    @abstractmethod
    def newest(self, reader: Reader, query: Query, below: int, most: int) -> Sequence[int]:
        """The highest serials that match."""


class _SQLite(Dialect):
    operators: ClassVar = {"and": " AND ", "or": " OR ", "not": " NOT "}
    few, many = 3, 50

    _index = table(SQLITE_INDEX, column("rowid"), column(SQLITE_INDEX))
    matching = select(_index.c.rowid).where(_index.c[SQLITE_INDEX].op("MATCH")(bindparam("query")))
    among = Publication.serial.in_(
        select(column("value")).select_from(func.json_each(bindparam("serials")))
    )
    _newest = matching.where(_index.c.rowid < _BELOW).order_by(_index.c.rowid.desc()).limit(_MOST)

    def serials(self, serials: list[int]) -> object:
        return json.dumps(serials)

    def holds(self, query: Query) -> ColumnElement[bool]:
        if isinstance(query, str):
            return func.instr(SearchEntry.terms, f" {query} ") > 0
        parts = [self.holds(part) for part in query.parts]
        if query.operator == "not":
            return parts[0] & ~parts[1]
        return and_(*parts) if query.operator == "and" else or_(*parts)

    def newest(self, reader: Reader, query: Query, below: int, most: int) -> Sequence[int]:
        rows = reader.rows(self._newest, query=self.spell(query), below=below, most=most)
        return [serial for (serial,) in rows]


class _PostgreSQL(Dialect):
    """Its index gives all matches at once and in no order, so it is asked a stretch at a time."""

    operators: ClassVar = {"and": "&", "or": "|", "not": "&!"}
    few, many = 3, 9

    _FIRST_STRETCHES = 2
    _MOST_STRETCHES = 64  # a word that needs more is rare enough to be read whole
    _SPARE = 1.3

    # The subquery and the sums leave the planner nothing to guess at, so it always takes the index.
    _holds = SearchEntry.terms.bool_op("@@")(
        select(cast(bindparam("query"), TSQUERY)).scalar_subquery()
    )
    _serial = (SearchEntry.fortress_serial + 0).label("serial")
    matching = select(SearchEntry.fortress_serial).where(_holds)
    among = Publication.serial == any_(bindparam("serials", type_=ARRAY(Integer)))
    _found = select(_serial).where(_holds, _serial < _BELOW).order_by(_serial.desc()).limit(_MOST)
    _newest = prepared(select(func.array(_found.scalar_subquery())))

    def serials(self, serials: list[int]) -> object:
        return serials

    def holds(self, query: Query) -> ColumnElement[bool]:
        return self._holds

    def newest(self, reader: Reader, query: Query, below: int, most: int) -> Sequence[int]:
        found: list[int] = []
        start, width = below, self._FIRST_STRETCHES
        while len(found) < most and below > 0:
            high = (below - 1) // STRETCH
            low, asked = max(0, high - width + 1), query
            if min(width, high) > self._MOST_STRETCHES:
                low = 0
            else:
                asked = all_of([query, any_of(map(stretch_term, range(low, high + 1)))])
            values = {"query": self.spell(asked), "below": below, "most": most - len(found)}
            found += reader.rows(self._newest, **values)[0][0]
            below = low * STRETCH
            gap = (start - below) / len(found) if found else start
            width = ceil(self._SPARE * gap * (most - len(found)) / STRETCH)
        return found


_DIALECTS = {"sqlite": _SQLite(), "postgresql": _PostgreSQL()}


def dialect_of(reader: Reader) -> Dialect:
    return _DIALECTS[reader.engine.dialect.name]
