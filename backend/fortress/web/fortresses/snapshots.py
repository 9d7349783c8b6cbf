"""A fortress as it was read, still unparsed, to be worked on after the connection is given back."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Text, bindparam, select, type_coerce
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import spell_origin
from fortress.model.fortress import Fortress
from fortress.model.json_form import from_json
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import AnySelect
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import queries
from fortress.web.fortresses.credits import with_named_origins
from fortress.web.fortresses.schemas import Details
from fortress.web.fortresses.tables import Credit, Publication

BATCH = 50  # few enough to hold in memory at their largest
_JSON_FOR_TEXT = 4  # about how many times as long the JSON form is

_DEFINITION = type_coerce(Publication.definition, Text).label("definition")
_SNAPSHOTS = queries.SUMMARIES.add_columns(
    Publication.serial, Publication.notes, Publication.nameable.label("nameable"), _DEFINITION
)
IN_BATCHES = (
    _SNAPSHOTS.where(Publication.serial > bindparam("after"))
    .order_by(Publication.serial)
    .limit(BATCH)
)
_ONE = _SNAPSHOTS.where(Publication.serial == bindparam("serial"))
_DEFINITION_OF = select(_DEFINITION).where(Publication.serial == bindparam("serial"))
_ORIGINS = (
    select(Credit.fortress_serial, Credit.entity, Publication.id, Credit.source_entity)
    .join(Publication, Publication.serial == Credit.source_serial)
    .where(Credit.fortress_serial.in_(bindparam("serials", expanding=True)), Publication.public)
)


@dataclass(frozen=True)
class Snapshot:
    row: Mapping[str, Any]  # a summary's columns, with its serial, notes and definition
    origins: Mapping[int, str]  # by each borrowed entity's place in the cast

    @property
    def size(self) -> int:
        return size_as_text(self.row["definition"])

    def details(self) -> Details:
        """With the fortress as it is downloaded: it names this one as the parent of a remix."""
        fortress = replace(
            with_named_origins(parse_definition(self.row["definition"]), self.origins),
            name=self.row["name"],
            notes=self.row["notes"],
            parent=self.row["id"] if self.row["nameable"] else "",
        )
        return Details(**self.row, fortress=fortress)


def snapshot_of(database: Session, publication: Publication) -> Snapshot:
    (snapshot,) = _read(database, _ONE, serial=publication.serial)
    return snapshot


def require_snapshot(database: Session, fortress_id: str, caller: Caller) -> Snapshot:
    return snapshot_of(database, queries.require(database, fortress_id, caller))


async def in_pieces(
    steps: Steps, query: AnySelect, write: Callable[[list[Snapshot]], str]
) -> AsyncIterator[str]:
    """What `write` makes of each batch. The next is read and begun meanwhile."""
    begun: deque[asyncio.Task[str]] = deque()
    batch: list[Snapshot] = []
    try:
        while batch := await steps.in_transaction(read_batch, batch, query):
            size = sum(snapshot.size for snapshot in batch)
            begun.append(asyncio.create_task(steps.compute(size, write, batch)))
            if len(begun) > 1:
                yield await begun.popleft()
        if begun:
            yield await begun.popleft()
    finally:
        for task in begun:
            task.cancel()


def read_batch(database: Session, previous: list[Snapshot], query: AnySelect) -> list[Snapshot]:
    """The `query` is IN_BATCHES, narrowed."""
    after = previous[-1].row["serial"] if previous else 0
    return _read(database, query, after=after)


def size_as_text(*definitions: str) -> int:
    return sum(map(len, definitions)) // _JSON_FOR_TEXT


def read_definition(database: Session, publication: Publication) -> str:
    return str(database.scalars(_DEFINITION_OF, {"serial": publication.serial}).one())


def require_definition(database: Session, fortress_id: str, caller: Caller) -> str:
    return read_definition(database, queries.require(database, fortress_id, caller))


def parse_definition(stored: str) -> Fortress:
    return from_json(stored, check=False)  # it was checked when it was stored


def _read(database: Session, query: AnySelect, **values: object) -> list[Snapshot]:
    rows = database.execute(query, values).mappings().all()
    origins: dict[int, dict[int, str]] = defaultdict(dict)
    credits = database.execute(_ORIGINS, {"serials": [row["serial"] for row in rows]})
    for serial, number, source_id, source_entity in credits:
        origins[serial][number] = spell_origin(source_id, source_entity)
    return [Snapshot(dict(row), origins[row["serial"]]) for row in rows]
