"""The stored sentences that say what each remix and each update changed."""

from sqlalchemy import or_, select, tuple_
from sqlalchemy.orm import Session, aliased, undefer

from fortress.model.fortress import Fortress
from fortress.model.prose.differences import WORDING, describe_changes
from fortress.model.prose.updates import describe_update
from fortress.web.fortresses.snapshots import BATCH, parse_definition
from fortress.web.fortresses.tables import Publication, Revision

RECREDITED = "Its credits for borrowed entities changed."

_PLACE = Revision.fortress_serial, Revision.number
_Other = aliased(Revision)
_DEFINITION = select(_Other.definition)
_PARENTS = _DEFINITION.filter_by(
    fortress_serial=Publication.parent_serial, number=Publication.parent_revision
)
_PREVIOUS = _DEFINITION.filter_by(fortress_serial=Publication.serial, number=Revision.previous)
_STALE = (
    select(Publication, Revision, _PARENTS.scalar_subquery(), _PREVIOUS.scalar_subquery())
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
        for publication, revision, parents, previous in batch:
            _reword(publication, revision, parents, previous)
            last = revision.fortress_serial, revision.number
        database.flush()


def _reword(
    publication: Publication,
    revision: Revision,
    parents: Fortress | None,
    previous: Fortress | None,
) -> None:
    after = revision.definition
    revision.parent_changes = describe_changes(parents, after) if parents else []
    if revision.number == publication.revision:
        publication.changes = revision.parent_changes
    if previous:
        credited = [one for one in revision.changes if one == RECREDITED]
        revision.changes = [*describe_update(previous, after), *credited]
    revision.changes_wording = WORDING
