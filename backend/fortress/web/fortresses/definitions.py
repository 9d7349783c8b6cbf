"""Stored definitions, known by their hashes. What is made from one can be cached under it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from fastapi import Request
from sqlalchemy import bindparam, case, select

from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.compiled import Query
from fortress.web.core.database.reading import AnyRow, Reader, prepared, reader_of
from fortress.web.core.jobs.pool import Arguments, Result
from fortress.web.core.jobs.retries import compute
from fortress.web.fortresses.derived.descriptions import (
    VERSION,
    Description,
    describe,
    read_description,
)
from fortress.web.fortresses.queries import STORED_JSON, gone
from fortress.web.fortresses.snapshots import parse_definition, size_as_text
from fortress.web.fortresses.tables import Revision

_TEXT = prepared(select(STORED_JSON).limit(1)).where(
    Revision.fortress_serial == bindparam("serial"), Revision.definition_hash == bindparam("hash")
)
_DESCRIBED = _TEXT.add_columns(
    case((Revision.description_version == VERSION, Revision.description)).label("description")
)
_BYTES_PER_CHARACTER = 3  # about what a description takes once it is objects


@dataclass(frozen=True)
class Definition:
    """Make one only from a row that the caller may see. Equal definitions are equal keys."""

    hash: str
    serial: int = field(compare=False)  # of a fortress that has it, in any revision
    reader: Reader = field(compare=False)

    @classmethod
    def of(cls, request: Request, row: AnyRow) -> Self:
        return cls(row.definition_hash, row.serial, reader_of(request))

    def apply(
        self, work: Callable[[str, Description, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """The work gets its JSON too. For a large one it is a chore, and the route runs again."""
        stored, description = self._read(_DESCRIBED)
        return compute(size_as_text(stored), _apply, work, stored, description, *arguments)

    def read_json(self) -> str:
        return str(self._read(_TEXT)[0])

    def _read(self, query: Query) -> AnyRow:
        rows = self.reader.rows(query, serial=self.serial, hash=self.hash)
        if not rows:  # it has just been deleted
            raise gone()
        return rows[0]


@cached_by_content(8, lambda description: len(repr(description)) * _BYTES_PER_CHARACTER)
def description_of(definition: Definition) -> Description:
    return definition.apply(_description)


def _description(_: str, description: Description) -> Description:
    return description


def _apply(
    work: Callable[[str, Description, *Arguments], Result],
    stored: str,
    description: str | None,
    *arguments: *Arguments,
) -> Result:
    # Another release may have written it since this process started.
    current = description or describe(parse_definition(stored))
    return work(stored, read_description(current), *arguments)
