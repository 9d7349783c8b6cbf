"""Records what happens to fortresses, for their makers' inboxes."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from fortress.web.accounts.tables import ANONYMOUS, serial_of
from fortress.web.comments.tables import Comment
from fortress.web.core.database.inserts import add_once
from fortress.web.core.database.reading import AnyRow
from fortress.web.core.http.callers import Caller
from fortress.web.core.identifiers import digest
from fortress.web.fortresses.queries import owns
from fortress.web.fortresses.tables import Credit, Publication, Revision
from fortress.web.inbox.tables import Kind, Notice


def notify_of_comment(
    database: Session, fortress: Publication, comment: Comment, answered: Comment | None
) -> None:
    """An answer is for whom it answers, and any other comment for the maker."""
    reader_serial = (answered or fortress).author_serial
    if reader_serial != comment.author_serial and not fortress.example:
        _notify(
            database,
            fortress,
            "comment",
            str(comment.serial),
            user_serial=reader_serial,
            actor_serial=comment.author_serial,
            comment_serial=comment.serial,
        )


def notify_of_work(database: Session, work: Publication, revision: int, caller: Caller) -> None:
    """Tells the makers of a new fortress's parent, and of whatever a revision newly borrows."""
    lenders = select(Credit.source_serial).filter_by(fortress_serial=work.serial)
    shown_before = select(Revision.number).filter_by(fortress_serial=work.serial, review="shown")
    earlier = lenders.where(Credit.revision < revision, Credit.revision.in_(shown_before))
    newly = database.scalars(lenders.filter_by(revision=revision).except_(earlier))
    sources: list[tuple[Kind, int]] = [("reuse", serial) for serial in newly]
    if work.parent_serial and revision == 1:
        sources.append(("remix", work.parent_serial))
    for kind, serial in sources:
        source = database.get_one(Publication, serial)
        if _is_news(source, caller):
            about = {"actor_serial": work.author_serial, "work_serial": work.serial}
            _notify(database, source, kind, str(work.serial), **about)


def notify_of_score(
    database: Session, played: AnyRow, caller: Caller, entry_key: str, level: int
) -> None:
    """A better score under the same key takes the place of the earlier one."""
    game = database.get_one(Publication, played.serial)
    if not _is_news(game, caller):
        return
    subject = digest(entry_key)
    database.execute(
        delete(Notice).filter_by(fortress_serial=game.serial, event=f"score {subject}")
    )
    actor = (
        caller.account.serial if caller.account else database.scalar(select(serial_of(ANONYMOUS)))
    )
    _notify(
        database, game, "score", subject, actor_serial=actor, revision=played.revision, level=level
    )


def hand_over(database: Session, claimed: Publication, maker_serial: int) -> None:
    """Gives a fortress's new maker its notices, and names them in those that it caused."""
    its_own = update(Notice).filter_by(
        fortress_serial=claimed.serial, user_serial=claimed.author_serial
    )
    database.execute(its_own.values(user_serial=maker_serial))
    caused = update(Notice).filter_by(work_serial=claimed.serial)
    database.execute(caused.values(actor_serial=maker_serial))


def _is_news(fortress: Publication, caller: Caller) -> bool:
    """One who is signed in may be another than the browser's signed-out maker."""
    account = caller.account
    is_own = account.serial == fortress.author_serial if account else owns(caller, fortress)
    return not (is_own or fortress.example or fortress.deleted)


def _notify(
    database: Session, fortress: Publication, kind: Kind, subject: str, **columns: object
) -> None:
    usual = {"user_serial": fortress.author_serial, "fortress_serial": fortress.serial}
    add_once(database, Notice, kind=kind, event=f"{kind} {subject}", **usual | columns)
