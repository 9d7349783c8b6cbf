"""The open data set, as JSON Lines: all that is listed, and nothing private."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from fortress.web.core.clock import now
from fortress.web.core.database.transactions import Begin
from fortress.web.fortresses import queries
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import service as lineage
from fortress.web.lineage.schemas import Relative

VERSION = 1
LICENCE = "CC BY 4.0"
TERMS = (
    f"Listed fortresses join an open data set under {LICENCE}:"
    " anyone may copy, change and study them, with credit to their authors."
)

# Few enough to hold in memory at their largest, and no transaction waits on a slow reader.
_BATCH = 20
_FIELDS = {"id", "name", "author", "notes", "created_at", "playable", "plays", "likes", "fortress"}

Record = dict[str, object]


def export_lines(begin: Begin) -> Iterator[str]:
    """Oldest first, so a parent comes before its remixes. A piece holds whole lines."""
    head = {"version": VERSION, "licence": LICENCE, "terms": TERMS, "made_at": now().isoformat()}
    yield _line({"type": "dataset", **head})
    public = select(Publication).where(Publication.public).options(undefer(Publication.definition))
    last = 0
    while True:
        with begin() as database:
            query = public.where(Publication.serial > last).order_by(Publication.serial)
            batch = database.scalars(query.limit(_BATCH)).all()
            if not batch:
                return
            piece = "".join(_line(record) for one in batch for record in _records(database, one))
            last = batch[-1].serial
        yield piece


def _records(database: Session, publication: Publication) -> Iterator[Record]:
    details = queries.details(database, publication)
    yield {"type": "fortress", **details.model_dump(mode="json", include=_FIELDS)}
    for number, entity in enumerate(details.fortress.entities):
        place = {"fortress_id": details.id, "number": number}
        yield {"type": "entity", **place, **asdict(entity)}
        if entity.sprite and entity.name:
            yield {"type": "sprite", **place, "name": entity.name, **asdict(entity.sprite)}
    if details.parent_id and isinstance(lineage.parent_of(database, publication), Relative):
        link = {"id": details.id, "parent_id": details.parent_id}
        yield {"type": "remix", **link, "changes": publication.changes}


def _line(record: Record) -> str:
    return json.dumps(record) + "\n"
