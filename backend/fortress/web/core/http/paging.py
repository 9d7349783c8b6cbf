"""Lists that come a page at a time."""

from collections.abc import Sequence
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


def fetch_by_offset(
    database: Session, query: AnySelect, paging: Paging
) -> tuple[Sequence[RowMapping], str | None]:
    """For a short list, whose cursor simply counts the rows before it."""
    skipped, limit = number_in(paging.cursor or "0"), paging.limit
    rows = database.execute(query.offset(skipped).limit(limit + 1)).mappings().all()
    return rows[:limit], str(skipped + limit) if len(rows) > limit else None


def number_in(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) <= 9):
        raise bad_cursor()
    return int(cursor)


def bad_cursor() -> SiteError:
    return invalid("cursor: this is not the next_cursor of any page")
