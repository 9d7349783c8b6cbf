from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from fortress.web.comments.routes import CommentId
from fortress.web.comments.service import require_on_open_fortress
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Unbanned, require_moderator
from fortress.web.core.http.paging import Page
from fortress.web.core.identifiers import digest
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.fortresses.routes import FortressId, Pinned, VisibleRevision
from fortress.web.fortresses.schemas import RevisionNumber
from fortress.web.moderation import accounts, comments, picks, revisions, service
from fortress.web.moderation.schemas import (
    Case,
    CaseFilter,
    CommentCase,
    CommentFilter,
    NewReport,
    Restoration,
)

router = APIRouter(tags=["moderation"])
_moderators = APIRouter(prefix="/moderation", dependencies=[Depends(require_moderator)])
_DONE = HTTPStatus.NO_CONTENT
_Revision = Annotated[RevisionNumber, Path(description="A revision, from 1.")]


@router.post("/fortresses/{id}/reports", status_code=_DONE, dependencies=limited(Rate.REPORTING))
def report_fortress(
    caller: Unbanned, database: Database, seen: VisibleRevision, report: NewReport
) -> None:
    """Ask the moderators to look at it."""
    service.report(database, seen, caller.person or digest(caller.address), report.reason)


@router.post("/comments/{id}/reports", status_code=_DONE, dependencies=limited(Rate.REPORTING))
def report_comment(
    caller: Unbanned, database: Database, comment_id: CommentId, report: NewReport
) -> None:
    """Ask the moderators to look at it."""
    comment = require_on_open_fortress(database, comment_id, caller)
    comments.report(database, comment, caller.person or digest(caller.address), report.reason)


@_moderators.get("/fortresses")
def list_cases(database: Database, wanted: Annotated[CaseFilter, Query()]) -> Page[Case]:
    return service.cases(database, wanted)


@_moderators.post("/fortresses/{id}/hide", status_code=_DONE)
def hide_fortress(database: Database, fortress_id: FortressId) -> None:
    """Hide it from all but its maker and moderators. Its remixes and reports stay."""
    service.hide(database, fortress_id)


@_moderators.post("/fortresses/{id}/restore", status_code=_DONE)
def restore_fortress(
    database: Database, fortress_id: FortressId, judged: Restoration | None = None
) -> None:
    """Show it, unless its maker is banned. Approve any held update, and dismiss its reports."""
    service.restore(database, fortress_id, judged.state if judged else None)


@_moderators.post("/fortresses/{id}/revisions/{revision}/hide", status_code=_DONE)
def hide_revision(database: Database, fortress_id: FortressId, revision: _Revision) -> None:
    """Refuse a held update, or hide an older revision. Its reports are dismissed."""
    revisions.hide(database, fortress_id, revision)


@_moderators.post("/fortresses/{id}/revisions/{revision}/restore", status_code=_DONE)
def restore_revision(database: Database, fortress_id: FortressId, revision: _Revision) -> None:
    """Approve a held update, or show a hidden revision again."""
    revisions.restore(database, fortress_id, revision)


@_moderators.delete("/fortresses/{id}/reports", status_code=_DONE)
def dismiss_reports(database: Database, fortress_id: FortressId) -> None:
    """Dismiss a fortress's reports, unless it is hidden."""
    service.dismiss_reports(database, fortress_id)


@_moderators.put("/fortresses/{id}/pick", status_code=_DONE)
def pick_fortress(database: Database, fortress_id: FortressId, revision: Pinned = None) -> None:
    """Put it on the front page. Given a `revision`, only if that is still its latest."""
    picks.pick(database, fortress_id, revision)


@_moderators.delete("/fortresses/{id}/pick", status_code=_DONE)
def unpick_fortress(database: Database, fortress_id: FortressId) -> None:
    picks.unpick(database, fortress_id)


@_moderators.get("/comments")
def list_comment_cases(
    database: Database, wanted: Annotated[CommentFilter, Query()]
) -> Page[CommentCase]:
    return comments.cases(database, wanted)


@_moderators.post("/comments/{id}/hide", status_code=_DONE)
def hide_comment(database: Database, comment_id: CommentId) -> None:
    """Hide it from all but its author and moderators. Its reports stay."""
    comments.hide(database, comment_id)


@_moderators.post("/comments/{id}/restore", status_code=_DONE)
def restore_comment(database: Database, comment_id: CommentId) -> None:
    """Show a hidden or held comment, unless its author is banned, and dismiss its reports."""
    comments.restore(database, comment_id)


@_moderators.delete("/comments/{id}/reports", status_code=_DONE)
def dismiss_comment_reports(database: Database, comment_id: CommentId) -> None:
    """Dismiss a comment's reports, unless it is hidden."""
    comments.dismiss_reports(database, comment_id)


@_moderators.put("/bans/{username}", status_code=_DONE)
def ban(database: Database, username: str) -> None:
    """Stop a user from adding anything, and hide all their work, comments and scores."""
    accounts.set_banned(database, username, True)


@_moderators.delete("/bans/{username}", status_code=_DONE)
def unban(database: Database, username: str) -> None:
    accounts.set_banned(database, username, False)


router.include_router(_moderators)
