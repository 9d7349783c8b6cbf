"""Lists fortresses, a page at a time. Each shape of statement is built once."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import ColumnElement, Integer, Text, bindparam, cast, literal_column, select, tuple_
from sqlalchemy.orm import Session

from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.paging import AnySelect, Page, Paging, bad_cursor, number_in
from fortress.web.core.identifiers import is_id
from fortress.web.fortresses.queries import SUMMARIES, find
from fortress.web.fortresses.schemas import Order, Summary
from fortress.web.fortresses.tables import Publication

Condition = ColumnElement[bool]

IN_THE_GALLERY = Publication.public & ~Publication.superseded
_JSON_LISTS = "entity_names", "tags"
# A summary's columns. Its lists stay as JSON text, so that a row can be a cache's key.
LISTED = SUMMARIES.with_only_columns(
    *(column for column in SUMMARIES.selected_columns if column.key not in _JSON_LISTS),
    cast(Publication.entity_names, Text).label("names_json"),
    cast(Publication.tags, Text).label("tags_json"),
)

COUNTS = {"played": Publication.plays, "liked": Publication.likes, "remixed": Publication.remixes}
_SERIAL = select(Publication.serial).where(Publication.id == bindparam("id"))
_MADE_BY = (Publication.author_serial == bindparam("maker")) & ~Publication.deleted
_ON_A_PROFILE = Publication.listed.is_(True) & ~Publication.superseded
_SHOWN = Publication.review == "shown"


class Listing(NamedTuple):
    items: tuple[AnyRow, ...]  # of LISTED
    next_cursor: str | None

    def summaries(self) -> Page[Summary]:
        items = [
            Summary(
                **row._mapping,
                entity_names=json.loads(row.names_json),
                tags=json.loads(row.tags_json),
            )
            for row in self.items
        ]
        return Page(items=items, next_cursor=self.next_cursor)


def made_by(
    reader: Reader, author_serial: int, paging: Paging, *, unlisted: bool, unshown: bool
) -> Listing:
    """What is in the gallery, and if asked what is unlisted, or held or hidden."""
    conditions: list[ColumnElement[bool]] = [_MADE_BY]
    if not unlisted:
        conditions.append(_ON_A_PROFILE)
    if not unshown:
        conditions.append(_SHOWN)
    return listing(reader, paging, *conditions, values={"maker": author_serial})


def listing(
    reader: Reader,
    paging: Paging,
    *conditions: Condition,
    order: Order = "newest",
    values: dict[str, object] | None = None,
) -> Listing:
    """The conditions must be lasting objects, and `values` has those of their parameters.

    A cursor is the last one's id and count, so that new ones shift no page.
    """
    count = COUNTS.get(order)
    values = dict(values or {})
    if paging.cursor:
        last_id, _, its_count = paging.cursor.partition(".")
        values["last_count"] = 0 if count is None else number_in(its_count)
        values["last_serial"] = read_cursor(reader, last_id)
    statement = _statement(conditions, order, bool(paging.cursor), paging.limit + 1)
    return page_of(reader.rows(statement, **values), paging.limit, order)


def page_of(rows: Sequence[AnyRow], limit: int, order: Order = "newest") -> Listing:
    """One row more than the `limit` tells that another page follows."""
    count = COUNTS.get(order)
    items = tuple(rows[:limit])
    if len(rows) == len(items):
        return Listing(items, None)
    last = items[-1]
    return Listing(items, last.id if count is None else f"{last.id}.{getattr(last, count.key)}")


@lru_cache(256)
def _statement(
    conditions: tuple[Condition, ...], order: Order, has_cursor: bool, most: int
) -> AnySelect:
    keys = {"last_count": COUNTS[order]} if order in COUNTS else {}
    keys["last_serial"] = Publication.serial
    query = LISTED.where(*conditions).order_by(*(key.desc() for key in keys.values()))
    if has_cursor:
        last = (bindparam(name, type_=Integer) for name in keys)
        query = query.where(tuple_(*keys.values()) < tuple_(*last))
    query = query.limit(literal_column(str(most)))  # PostgreSQL keeps no plan for an unknown limit
    # Where a condition has a parameter, the best plan may depend on its value.
    has_parameters = any(
        one.required for part in conditions for one in part.compile().binds.values()
    )
    return query if has_parameters else prepared(query)


def read_cursor(reader: Reader, cursor: str) -> int:
    rows = reader.rows(_SERIAL, id=cursor) if is_id(cursor) else ()
    if not rows:
        raise bad_cursor()
    return int(rows[0].serial)


def serial_at(database: Session, cursor: str) -> int:
    last = find(database, cursor)
    if last is None:
        raise bad_cursor()
    return last.serial
