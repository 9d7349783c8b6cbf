"""The open data set, as JSON Lines: all that is listed, and nothing private."""

import json
from collections.abc import AsyncIterator, Iterator
from dataclasses import fields
from functools import cache

from fortress.experiments.datasets import VERSION
from fortress.web.core.clock import now
from fortress.web.core.database.transactions import Begin
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import history
from fortress.web.fortresses.snapshots import (
    IN_BATCHES,
    REVISIONS_IN_BATCHES,
    Origin,
    Snapshot,
    in_pieces,
    read_batch,
)
from fortress.web.fortresses.tables import Publication, Revision

LICENCE = "CC BY 4.0"
TERMS = (
    f"Listed fortresses join an open data set under {LICENCE}:"
    " anyone may copy, change and study them, with credit to their authors."
)

_FIELDS = {
    *("id", "revision", "name", "author", "notes", "tags", "created_at"),
    *("playable", "plays", "likes", "fortress"),
}
_EXPORTED = IN_BATCHES.where(Publication.public).add_columns(Publication.changes)
_REVISIONS = REVISIONS_IN_BATCHES.where(
    Publication.public, Publication.revision > 1, Revision.review == "shown"
)

Record = dict[str, object]


def export_lines(begin: Begin) -> Iterator[str]:
    """Oldest first, so a parent comes before its remixes. A piece holds whole lines."""
    yield _head()
    for query, write in _PARTS:
        batch: list[Snapshot] = []
        while True:
            with begin() as database:
                batch = read_batch(database, batch, query)
            if not batch:
                break
            yield write(batch)


async def stream_export(steps: Steps) -> AsyncIterator[str]:
    """The same pieces, made outside the page process."""
    yield _head()
    for query, write in _PARTS:
        async for piece in in_pieces(steps, query, write):
            yield piece


def _head() -> str:
    head = {"version": VERSION, "licence": LICENCE, "terms": TERMS, "made_at": now().isoformat()}
    return _line({"type": "dataset", **head})


def _lines(batch: list[Snapshot]) -> str:
    return "".join(_line(record) for snapshot in batch for record in _records(snapshot))


def _records(snapshot: Snapshot) -> Iterator[Record]:
    details = snapshot.details(Origin.in_the_data_set)
    yield {"type": "fortress", **details.model_dump(mode="json", include=_FIELDS)}
    for number, entity in enumerate(details.fortress.entities):
        place = {"fortress_id": details.id, "number": number}
        yield {"type": "entity", **place, **_fields_of(entity)}
        if entity.sprite and entity.name:
            yield {"type": "sprite", **place, "name": entity.name, **_fields_of(entity.sprite)}
    if details.parent_revision:
        link: Record = {"id": details.id, "parent_id": details.parent_id}
        link |= {"revision": details.revision, "parent_revision": details.parent_revision}
        yield {"type": "remix", **link, "changes": snapshot.row["changes"]}


def _revision_lines(batch: list[Snapshot]) -> str:
    return "".join(_line(_revision_record(snapshot)) for snapshot in batch)


def _revision_record(snapshot: Snapshot) -> Record:
    details = snapshot.details(Origin.in_the_data_set)
    summary = history.summarise(snapshot.row, sees_all=False)
    return {
        "type": "revision",
        "fortress_id": details.id,
        **summary.model_dump(mode="json", exclude={"review"}),
        **details.model_dump(mode="json", include={"fortress"}),
    }


_PARTS = (_EXPORTED, _lines), (_REVISIONS, _revision_lines)


def _fields_of(value: object) -> Record:
    """One level of `asdict`, which would take several times as long to copy all the others."""
    kind: type = type(value)
    return {name: getattr(value, name) for name in _field_names(kind)}


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind)]


def _line(record: Record) -> str:
    return json.dumps(record, default=_fields_of, check_circular=False) + "\n"
