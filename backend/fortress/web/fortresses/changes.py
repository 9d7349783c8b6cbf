"""The stored sentences that say what each remix changed."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from fortress.model.prose.differences import WORDING, describe_changes
from fortress.web.fortresses.snapshots import BATCH, parse_definition
from fortress.web.fortresses.tables import Publication


def describe_stored_changes(before: str, after: str) -> list[str]:
    return describe_changes(parse_definition(before), parse_definition(after))


def update_changes(database: Session) -> None:
    """Works out again what an earlier release worded."""
    stale = (
        select(Publication)
        .where(Publication.changes_wording < WORDING, Publication.parent_serial.is_not(None))
        .where(~Publication.deleted)
        .options(undefer(Publication.definition))
        .order_by(Publication.serial)
    )
    last = 0
    while batch := database.scalars(stale.where(Publication.serial > last).limit(BATCH)).all():
        for remix in batch:
            parent = database.get_one(Publication, remix.parent_serial)
            before, after = parent.definition, remix.definition
            remix.changes = [] if parent.deleted else describe_changes(before, after)
            remix.changes_wording = WORDING
        last = batch[-1].serial
        database.flush()
