from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path, Request

from fortress.web.comments import queries, replays, service
from fortress.web.comments.schemas import Comments, CommentSettings, NewComment, PostedComment
from fortress.web.core.database.reading import Reading, reader_of
from fortress.web.core.database.transactions import Database, transactions_of
from fortress.web.core.http.callers import Anyone, Caller, Member, Unbanned
from fortress.web.core.http.paging import Paged
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.core.settings import settings_of
from fortress.web.fortresses.definitions import Definition, outline_of
from fortress.web.fortresses.routes import FortressId, Owned

router = APIRouter(tags=["comments"])

CommentId = Annotated[str, Path(alias="id")]


@router.get("/fortresses/{id}/comments")
def list_comments(
    reader: Reading, caller: Anyone, fortress_id: FortressId, paging: Paged
) -> Comments:
    """Newest first. A held or hidden one is listed only for its author and the moderators."""
    fortress = queries.require_fortress(reader, fortress_id, caller)
    rows, next_cursor = queries.thread_of(reader, fortress.serial, caller, paging)
    items = [PostedComment(**row._mapping) for row in rows]
    return Comments(items=items, next_cursor=next_cursor, open=fortress.takes_comments)


@router.post(
    "/fortresses/{id}/comments",
    status_code=HTTPStatus.CREATED,
    dependencies=limited(Rate.COMMENTING),
)
def post_comment(
    request: Request,
    account: Member,
    caller: Anyone,
    fortress_id: FortressId,
    new: NewComment,
) -> PostedComment:
    """The same again within ten minutes posts nothing more."""
    checked = _with_checked_replay(request, caller, fortress_id, new)
    held = settings_of(request).hold_new_posts
    with transactions_of(request)() as database:
        return service.post(database, fortress_id, caller, account, checked, held=held)


@router.put(
    "/fortresses/{id}/comment-settings",
    status_code=HTTPStatus.NO_CONTENT,
    dependencies=limited(Rate.CHANGING),
)
def set_comment_settings(_: Unbanned, publication: Owned, wanted: CommentSettings) -> None:
    publication.takes_comments = wanted.open


@router.delete("/comments/{id}", status_code=HTTPStatus.NO_CONTENT)
def delete_comment(database: Database, caller: Anyone, comment_id: CommentId) -> None:
    """For its author, or the fortress's maker."""
    service.remove(database, comment_id, caller)


def _with_checked_replay(
    request: Request, caller: Caller, fortress_id: str, new: NewComment
) -> NewComment:
    """With a bare fragment, and the revision that it was played on."""
    reader = reader_of(request)
    row = queries.require_fortress(reader, fortress_id, caller)
    pasted = (new.replay or "").strip()
    replay, linked = replays.read_pasted(pasted, row.id) if pasted else (None, None)
    revision = linked or new.revision or row.revision
    if revision != row.revision:
        row = queries.require_shown_revision(reader, row.serial, revision)
    if replay:
        replays.check_suits(replay, outline_of(Definition.of(request, row)))
    return new.model_copy(update={"replay": replay, "revision": revision})
