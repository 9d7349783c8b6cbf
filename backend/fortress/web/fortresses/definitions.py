"""Stored definitions, known by their hashes. What is made from one can be cached under it."""

from dataclasses import dataclass, field

from sqlalchemy import Text, bindparam, select, type_coerce

from fortress.model.fortress import Fortress
from fortress.web.core.caches import cached_by_content
from fortress.web.core.database.reading import Reader
from fortress.web.fortresses.queries import gone
from fortress.web.fortresses.snapshots import parse_definition
from fortress.web.fortresses.tables import Publication

_TEXT = select(type_coerce(Publication.definition, Text)).where(
    Publication.serial == bindparam("serial"), Publication.definition_hash == bindparam("hash")
)
_BYTES_PER_CHARACTER = 6  # about what JSON takes once it is objects


@dataclass(frozen=True)
class Definition:
    """Make one only from a row that the caller may see. Equal definitions are equal keys."""

    hash: str
    serial: int = field(compare=False)  # of a fortress that has it
    reader: Reader = field(compare=False)

    @property
    def world(self) -> Fortress:
        return _parse(self)[0]

    def read_json(self) -> str:
        rows = self.reader.rows(_TEXT, serial=self.serial, hash=self.hash)
        if not rows:  # it has just been deleted
            raise gone()
        return str(rows[0][0])


@cached_by_content(16, lambda parsed: parsed[1] * _BYTES_PER_CHARACTER)
def _parse(definition: Definition) -> tuple[Fortress, int]:
    text = definition.read_json()
    return parse_definition(text), len(text)
