"""Lists that come a page at a time."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field
from sqlalchemy import RowMapping, Select
from sqlalchemy.orm import Session

from fortress.web.core.errors import SiteError, invalid
from fortress.web.core.http.schemas import ShortText

Item = TypeVar("Item")
AnySelect = Select[*tuple[Any, ...]]

PAGE_SIZE = 120


class Paging(BaseModel):
    limit: int = Field(default=PAGE_SIZE, ge=1, le=500)
    cursor: ShortText | None = Field(
        default=None, description="The `next_cursor` of the page before."
    )


Paged = Annotated[Paging, Query()]


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next_cursor: str | None


def fetch_page(
    database: Session, query: AnySelect, limit: int, cursor_after: Callable[[RowMapping], str]
) -> tuple[Sequence[RowMapping], str | None]:
    """Up to `limit` rows and, if there are more, the cursor that follows the last."""
    rows = database.execute(query.limit(limit + 1)).mappings().all()
    return rows[:limit], cursor_after(rows[limit - 1]) if len(rows) > limit else None


def fetch_by_offset(
    database: Session, query: AnySelect, paging: Paging
) -> tuple[Sequence[RowMapping], str | None]:
    """For a short list, whose cursor simply counts the rows before it."""
    skipped = number_in(paging.cursor or "0")
    return fetch_page(
        database, query.offset(skipped), paging.limit, lambda _: str(skipped + paging.limit)
    )


def number_in(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) <= 9):
        raise bad_cursor()
    return int(cursor)


def bad_cursor() -> SiteError:
    return invalid("cursor: this is not the next_cursor of any page")
