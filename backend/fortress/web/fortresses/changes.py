"""The stored sentences that say what each remix changed."""

from sqlalchemy import select
from sqlalchemy.orm import Session, undefer

from fortress.model.prose.differences import WORDING, describe_changes
from fortress.web.fortresses.tables import Publication

_BATCH = 20  # few enough to hold in memory at their largest


def store_changes(remix: Publication, parent: Publication) -> None:
    remix.changes = [] if parent.deleted else describe_changes(parent.definition, remix.definition)
    remix.changes_wording = WORDING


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
    while batch := database.scalars(stale.where(Publication.serial > last).limit(_BATCH)).all():
        for remix in batch:
            store_changes(remix, database.get_one(Publication, remix.parent_serial))
        last = batch[-1].serial
        database.flush()
