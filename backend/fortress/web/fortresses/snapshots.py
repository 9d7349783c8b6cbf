"""A fortress as it was read, still unparsed, to be worked on after the connection is given back."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import Integer, Text, bindparam, select, tuple_, type_coerce
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import spell_origin, spell_source
from fortress.model.fortress import Fortress
from fortress.model.json_form import from_json
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import AnySelect
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import history, queries
from fortress.web.fortresses.credits import SOURCE, SOURCE_IS_SHOWN, with_named_origins
from fortress.web.fortresses.schemas import Details
from fortress.web.fortresses.tables import Credit, Publication, Revision

BATCH = 50  # few enough to hold in memory at their largest
_JSON_FOR_TEXT = 4  # about how many times as long the JSON form is

_LAST = bindparam("serial", type_=Integer), bindparam("revision", type_=Integer)
_SNAPSHOTS = queries.SUMMARIES.add_columns(
    Publication.serial,
    Publication.notes,
    Publication.nameable.label("nameable"),
    Publication.revision.label("latest_revision"),
    type_coerce(Publication.definition, Text).label("definition"),
)
IN_BATCHES = (
    _SNAPSHOTS.where(Publication.serial > bindparam("serial"))
    .order_by(Publication.serial)
    .limit(BATCH)
)
# Each revision, with what `history.summarise` reads.
REVISIONS_IN_BATCHES = (
    queries.with_revisions(_SNAPSHOTS)
    .add_columns(*history.SUMMARY_COLUMNS)
    .outerjoin_from(Revision, history.Previous, history.PREVIOUS)
    .where(tuple_(Revision.fortress_serial, Revision.number) > tuple_(*_LAST))
    .order_by(Revision.fortress_serial, Revision.number)
    .limit(BATCH)
)
_ONE = queries.pinned(_SNAPSHOTS.where(Publication.serial == bindparam("serial")))
_ORIGINS = (
    select(Credit.fortress_serial, Credit.revision, Credit.entity)
    .add_columns(Publication.id, Credit.source_revision, Credit.source_entity, Publication.revision)
    .join(Publication, SOURCE)
    .where(Credit.fortress_serial.in_(bindparam("serials", expanding=True)), SOURCE_IS_SHOWN)
    .where(Credit.revision.in_(bindparam("revisions", expanding=True)))
)


class Origin(NamedTuple):
    id: str
    revision: int
    entity: int
    latest_revision: int

    def in_a_file(self) -> str:
        return spell_origin(self.id, self.revision, self.entity)

    def in_the_data_set(self) -> str:
        """There an id alone is also taken for the latest revision, so it must mean both."""
        return (
            f"{self.id}@{self.revision}/{self.entity}"
            if self.latest_revision > 1
            else self.in_a_file()
        )


@dataclass(frozen=True)
class Snapshot:
    row: Mapping[str, Any]  # a summary's columns, with its serial, notes and definition
    origins: Mapping[int, Origin]  # by each borrowed entity's place in the cast

    @property
    def size(self) -> int:
        return size_as_text(self.row["definition"])

    def details(self, spell: Callable[[Origin], str] = Origin.in_a_file) -> Details:
        """With the fortress as it is downloaded: it names this one as the parent of a remix."""
        origins = {place: spell(origin) for place, origin in self.origins.items()}
        fortress = replace(
            with_named_origins(parse_definition(self.row["definition"]), origins),
            name=self.row["name"],
            notes=self.row["notes"],
            parent=spell_source(self.row["id"], self.row["revision"])
            if self.row["nameable"]
            else "",
        )
        return Details(**self.row, fortress=fortress)


def snapshot_of(database: Session, publication: Publication | AnyRow) -> Snapshot:
    snapshots = _read(database, _ONE, serial=publication.serial, revision=publication.revision)
    if not snapshots:  # it has just been deleted
        raise queries.gone()
    return snapshots[0]


def require_snapshot(
    database: Session, fortress_id: str, caller: Caller, revision: int | None
) -> Snapshot:
    return snapshot_of(database, queries.require_revision(database, fortress_id, caller, revision))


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
    """The `query` is IN_BATCHES or REVISIONS_IN_BATCHES, narrowed."""
    last = previous[-1].row if previous else {"serial": 0, "revision": 0}
    return _read(database, query, serial=last["serial"], revision=last["revision"])


def size_as_text(*definitions: str) -> int:
    return sum(map(len, definitions)) // _JSON_FOR_TEXT


def read_definition(database: Session, serial: int, revision: int) -> str:
    stored = database.scalar(queries.DEFINITION_OF, {"serial": serial, "revision": revision})
    if stored is None:  # it has just been deleted
        raise queries.gone()
    return str(stored)


def parse_definition(stored: str) -> Fortress:
    return from_json(stored, check=False)  # it was checked when it was stored


def _read(database: Session, query: AnySelect, **values: object) -> list[Snapshot]:
    rows = database.execute(query, values).mappings().all()
    origins: dict[tuple[int, int], dict[int, Origin]] = defaultdict(dict)
    borrowers = {
        "serials": list({row["serial"] for row in rows}),
        "revisions": list({row["revision"] for row in rows}),
    }
    for serial, revision, place, *origin in database.execute(_ORIGINS, borrowers):
        origins[serial, revision][place] = Origin(*origin)
    return [Snapshot(dict(row), origins[row["serial"], row["revision"]]) for row in rows]
