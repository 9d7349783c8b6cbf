"""A query that is compiled once, and then runs on the driver's own cursor.

SQLAlchemy's way of running a short query costs several times what the driver does.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import CompoundSelect, Dialect, Row, Select, result_tuple
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.sql.compiler import SQLCompiler

Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
Conversion = Callable[[Any], Any]


class PreparedSql(str):
    """Tells a cursor to prepare it, where SQLAlchemy would pass on no option."""

    __slots__ = ()


def marked(sql: str, execution_options: Mapping[str, object]) -> str:
    return PreparedSql(sql) if execution_options.get("prepared") else sql


class CompiledQuery:
    def __init__(self, statement: Query, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self._compiled, self._dialect = compiled, dialect
        self._columns = statement.selected_columns
        self._row = result_tuple(self._columns.keys())
        self._to_driver = {
            name: convert
            for bind, name in compiled.bind_names.items()
            if not bind.expanding
            and (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        self._from_driver: list[tuple[int, Conversion]] | None = None
        self._sql = marked(compiled.string, statement.get_execution_options())
        binds = compiled.bind_names.items()
        self._given = {name: bind.effective_value for bind, name in binds if not bind.required}
        self._asked = [name for bind, name in binds if bind.required]

    def fetch(self, cursor: DBAPICursor, values: Mapping[str, object]) -> list[Row[Any]]:
        cursor.execute(*self._with_values(values))
        if self._from_driver is None:
            self._from_driver = self._conversions(cursor)
        rows = cursor.fetchall()
        return [*map(self._row, _converted(rows, self._from_driver))]

    def _with_values(self, values: Mapping[str, object]) -> tuple[str, Any]:
        compiled = self._compiled
        sql, conversions = self._sql, self._to_driver
        order: Sequence[str] | None = compiled.positiontup
        if compiled.post_compile_params or compiled.literal_execute_params:
            sql, given, more, order, _ = compiled.construct_expanded_state(values)
            conversions = {**conversions, **more}
        else:
            given = self._given | {name: values[name] for name in self._asked}
        bound = {**given, **{name: convert(given[name]) for name, convert in conversions.items()}}
        return sql, bound if order is None else [bound[name] for name in order]

    def _conversions(self, cursor: DBAPICursor) -> list[tuple[int, Conversion]]:
        """By column. They may depend on the types that the database gives."""
        dialect = self._dialect
        found = (
            column.type.dialect_impl(dialect).result_processor(dialect, described[1])
            for column, described in zip(self._columns, cursor.description, strict=True)
        )
        return [(place, convert) for place, convert in enumerate(found) if convert]


def _converted(
    rows: Sequence[Sequence[Any]], conversions: list[tuple[int, Conversion]]
) -> Iterable[Sequence[Any]]:
    if not (rows and conversions):
        return rows
    columns: list[Iterable[Any]] = [*zip(*rows, strict=True)]
    for place, convert in conversions:
        columns[place] = map(convert, columns[place])
    return zip(*columns, strict=True)
