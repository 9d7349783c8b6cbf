"""The stored sentences that say what each remix and each update changed."""

from sqlalchemy import or_, select, tuple_
from sqlalchemy.orm import Session, undefer

from fortress.model.prose.differences import WORDING, describe_changes
from fortress.model.prose.updates import describe_update
from fortress.web.fortresses.snapshots import BATCH, parse_definition
from fortress.web.fortresses.tables import Publication, Revision

RECREDITED = "Its credits for borrowed entities changed."

_PLACE = Revision.fortress_serial, Revision.number
_STALE = (
    select(Publication, Revision)
    .join(Revision, Revision.fortress_serial == Publication.serial)
    .where(Revision.changes_wording < WORDING)
    .where(or_(Publication.parent_serial.is_not(None), Revision.previous.is_not(None)))
    .options(undefer(Revision.definition))
    .order_by(*_PLACE)
    .limit(BATCH)
)


def describe_stored_changes(before: str, after: str) -> list[str]:
    return describe_changes(parse_definition(before), parse_definition(after))


def update_changes(database: Session) -> None:
    """Works out again what an earlier release worded."""
    last = 0, 0
    while batch := database.execute(_STALE.where(tuple_(*_PLACE) > last)).all():
        for publication, revision in batch:
            _reword(database, publication, revision)
            last = revision.fortress_serial, revision.number
        database.flush()


def _reword(database: Session, publication: Publication, revision: Revision) -> None:
    after = revision.definition
    parent = database.get(
        Revision, (publication.parent_serial or 0, publication.parent_revision or 0)
    )
    revision.parent_changes = describe_changes(parent.definition, after) if parent else []
    if revision.number == publication.revision:
        publication.changes = revision.parent_changes
    if previous := database.get(Revision, (publication.serial, revision.previous or 0)):
        credited = [one for one in revision.changes if one == RECREDITED]
        revision.changes = [*describe_update(previous.definition, after), *credited]
    revision.changes_wording = WORDING
