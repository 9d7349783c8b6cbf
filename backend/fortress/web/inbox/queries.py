"""Which notices show. Nothing is stored of that, so a ban or an approval takes effect at once."""

from sqlalchemy import ColumnElement, and_, case, exists, false, select
from sqlalchemy.orm import aliased

from fortress.web.accounts.tables import User
from fortress.web.comments.tables import Comment
from fortress.web.fortresses.tables import Credit, Publication
from fortress.web.inbox.tables import Notice


def _shows() -> ColumnElement[bool]:
    """Each part looks one row up by its key. None joins, so that no plan scans a table."""
    actor, fortress, work = aliased(User), aliased(Publication), aliased(Publication)
    comment = aliased(Comment)

    def look_up(answer: ColumnElement[bool], key: ColumnElement[bool]) -> ColumnElement[bool]:
        return select(answer).where(key).correlate(Notice).scalar_subquery()

    opens = (fortress.review == "shown") | (fortress.author_serial == Notice.user_serial)
    still_borrows = (
        exists()
        .where(
            Credit.fortress_serial == work.serial,
            Credit.revision == work.revision,
            Credit.source_serial == Notice.fortress_serial,
        )
        .correlate(Notice, work)
    )
    is_work = work.serial == Notice.work_serial
    subject_shows = case(
        (
            Notice.kind == "comment",
            look_up(comment.review == "shown", comment.serial == Notice.comment_serial),
        ),
        (Notice.kind == "remix", look_up(and_(work.public), is_work)),
        (Notice.kind == "reuse", look_up(and_(work.public, still_borrows), is_work)),
        else_=True,
    )
    return and_(
        Notice.actor_serial != Notice.user_serial,  # as it may come to be by a claim
        subject_shows,
        look_up(~actor.banned, actor.serial == Notice.actor_serial),
        look_up(and_(opens, ~fortress.deleted), fortress.serial == Notice.fortress_serial),
    )


SHOWS = _shows()
# For a statement that selects a user.
HAS_UNREAD = exists().where(Notice.user_serial == User.serial, Notice.read == false(), SHOWS)
