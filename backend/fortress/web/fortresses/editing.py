"""Changes and deletes what has been published."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session, aliased

from fortress.model.fortress import Fortress
from fortress.web.comments.tables import Comment
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import runnable
from fortress.web.fortresses import queries, revisions
from fortress.web.fortresses.revisions import UNTITLED
from fortress.web.fortresses.schemas import Changes
from fortress.web.fortresses.snapshots import Snapshot, parse_definition
from fortress.web.fortresses.tables import (
    ActionUse,
    Credit,
    NameKey,
    Publication,
    Revision,
    Verdict,
)
from fortress.web.inbox.tables import Notice
from fortress.web.level_counts.tables import LevelCount
from fortress.web.search import index as search_index
from fortress.web.search.tables import SearchEntry


def check_words(snapshot: Snapshot, changes: Changes) -> Changes:
    """The same changes, tidied. Raises FormatError if the fortress cannot have those words."""
    words = changes.model_dump(include={"name", "notes"}, exclude_none=True)
    if not words:
        return changes
    stored = {"name": snapshot.row["name"], "notes": snapshot.row["notes"]}
    draft = replace(parse_definition(snapshot.row["definition"]), **stored | words)
    checked = runnable(FortressInput(fortress=draft))
    tidied = {"name": checked.name or UNTITLED, "notes": checked.notes}
    return changes.model_copy(update={field: tidied[field] for field in words})


def change(database: Session, publication: Publication, changes: Changes, *, held: bool) -> None:
    """After `check_words`. If posts are `held`, so is one that gets new words."""
    queries.lock(database, publication)
    if publication.deleted:
        raise queries.gone()
    words = (
        publication.name if changes.name is None else changes.name,
        publication.notes if changes.notes is None else changes.notes,
    )
    if words != (publication.name, publication.notes):
        publication.picked_at = None
    if held and words != (publication.name, publication.notes):
        shown = Publication.serial == publication.serial, Publication.review == "shown"
        database.execute(update(Publication).where(*shown).values(review="held"))
    for row in (publication, revisions.current(database, publication)):
        row.name, row.notes = words
    if changes.listed is not None:
        publication.listed = changes.listed
    search_index.refresh(database, publication)
    recount_remixes(database, [publication.parent_serial])


def erase(database: Session, *conditions: ColumnElement[bool]) -> None:
    """Erase all that their makers wrote. The rows stay, to hold their remixes in the lineage."""
    nothing = Fortress()
    erased = database.scalars(select(Publication).where(*conditions, ~Publication.deleted)).all()
    for publication in erased:
        publication.deleted = True
        publication.name = publication.notes = ""
        publication.definition = nothing
        publication.definition_hash = ""
        publication.held_revision = None
        publication.entity_names = []
        publication.tags = []
        publication.picked_at = None
        publication.entity_keys = []
        publication.nodes = 0
        publication.texts = []
        publication.changes = []
        publication.token_hash = publication.visitor = publication.request_hash = None
    database.flush()
    serials = select(Publication.serial).where(*conditions, Publication.deleted).correlate(None)
    following = Revision, Credit, ActionUse, NameKey, Verdict, SearchEntry
    for table in (*following, Notice, Comment, LevelCount):
        database.execute(delete(table).where(table.fortress_serial.in_(serials)))
    database.execute(delete(Notice).where(Notice.work_serial.in_(serials)))
    _forget_comparisons(database, Publication.parent_serial.in_(serials))
    recount_remixes(database, [publication.parent_serial for publication in erased])


def erase_unshown_revisions(database: Session, *conditions: ColumnElement[bool]) -> None:
    """Of these fortresses, all that only their maker and moderators could see."""
    unshown = select(Revision).join(Publication).where(*conditions, Revision.review != "shown")
    for revision in database.scalars(unshown).all():
        serial, number = revision.fortress_serial, revision.number
        for table in (Credit, Verdict):
            database.execute(delete(table).filter_by(fortress_serial=serial, revision=number))
        followers = update(Revision).filter_by(fortress_serial=serial, previous=number)
        database.execute(followers.values(changes=[]))
        made_from = Publication.parent_serial == serial, Publication.parent_revision == number
        _forget_comparisons(database, *made_from)
        database.delete(revision)
    database.execute(update(Publication).where(*conditions).values(held_revision=None))


def _forget_comparisons(database: Session, *remixes: ColumnElement[bool]) -> None:
    """What a remix changed quotes its parent. Its row comes first, to wait for any update of it."""
    database.execute(update(Publication).where(*remixes).values(changes=[], parent_withheld=True))
    theirs = Revision.fortress_serial.in_(select(Publication.serial).where(*remixes))
    database.execute(update(Revision).where(theirs).values(parent_changes=[]))


def recount_remixes(database: Session, parents: Iterable[int | None]) -> None:
    """To be called for the parent of each fortress that comes into view, or goes out of it."""
    remix = aliased(Publication)
    count = select(func.count()).where(remix.parent_serial == Publication.serial, remix.public)
    for serial in sorted(set(filter(None, parents))):
        parent = update(Publication).where(Publication.serial == serial)
        # Wait for the row first, so that the count sees what others have published meanwhile.
        database.execute(parent.values(remixes=Publication.remixes))
        database.execute(parent.values(remixes=count.scalar_subquery()))
