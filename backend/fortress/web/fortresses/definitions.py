"""Stored definitions, known by their hashes. What is made from one can be cached under it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from fastapi import Request
from sqlalchemy import Text, bindparam, select, type_coerce

from fortress.model.fingerprints import level_fingerprints
from fortress.model.fortress import Fortress, Level
from fortress.model.json_form import to_json_text
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import AnyRow, Reader, prepared, reader_of
from fortress.web.core.jobs.pool import Arguments, Result
from fortress.web.core.jobs.retries import compute
from fortress.web.fortresses.queries import gone
from fortress.web.fortresses.snapshots import parse_definition, size_as_text
from fortress.web.fortresses.tables import Revision

_TEXT = prepared(select(type_coerce(Revision.definition, Text)).limit(1)).where(
    Revision.fortress_serial == bindparam("serial"), Revision.definition_hash == bindparam("hash")
)
_BYTES_PER_CHARACTER = 6  # about what JSON takes once it is objects
_BYTES_PER_FINGERPRINT = 80


@dataclass(frozen=True)
class Definition:
    """Make one only from a row that the caller may see. Equal definitions are equal keys.

    A large one is never parsed in the page process, and a route that uses one may be run again.
    """

    hash: str
    serial: int = field(compare=False)  # of a fortress that has it, in any revision
    reader: Reader = field(compare=False)

    @classmethod
    def of(cls, request: Request, row: AnyRow) -> Self:
        return cls(row.definition_hash, row.serial, reader_of(request))

    def apply(
        self, work: Callable[[Fortress, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """The work is given the whole fortress, and may be done as a chore."""
        stored = self.read_json()
        return compute(size_as_text(stored), _apply, work, stored, *arguments)

    def read_json(self) -> str:
        rows = self.reader.rows(_TEXT, serial=self.serial, hash=self.hash)
        if not rows:  # it has just been deleted
            raise gone()
        return str(rows[0][0])


@cached_by_content(4, lambda fingerprints: len(fingerprints) * _BYTES_PER_FINGERPRINT)
def fingerprints_of(definition: Definition) -> list[str]:
    """One for each level. What is kept under one lasts while that level's rules and map do."""
    return definition.apply(level_fingerprints)


@cached_by_content(4, lambda outline: len(to_json_text(outline)) * _BYTES_PER_CHARACTER)
def outline_of(definition: Definition) -> Fortress:
    """Rely only on its settings, its first map and the names of its levels."""
    return definition.apply(_outline)


def _outline(world: Fortress) -> Fortress:
    levels = tuple(Level((), name=level.name) for level in world.more_levels)
    return replace(world, entities=(), instances=(), comments=(), more_levels=levels)


def _apply(
    work: Callable[[Fortress, *Arguments], Result], stored: str, *arguments: *Arguments
) -> Result:
    return work(parse_definition(stored), *arguments)
