from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path

from fortress.web.comments import queries, replays, service
from fortress.web.comments.schemas import Comments, CommentSettings, NewComment, PostedComment
from fortress.web.core.database.reading import Reader, Reading
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone, Caller, Member, Unbanned
from fortress.web.core.http.paging import Paged
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.core.settings import Configured
from fortress.web.fortresses.routes import FortressId, Owned
from fortress.web.fortresses.snapshots import read_definition, size_as_text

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
async def post_comment(
    account: Member,
    caller: Anyone,
    steps: InSteps,
    settings: Configured,
    fortress_id: FortressId,
    new: NewComment,
) -> PostedComment:
    """The same again within ten minutes posts nothing more."""
    comment, serial, revision = await steps.short.look_up(
        _with_bare_replay, caller, fortress_id, new
    )
    if comment.replay:
        stored = await steps.in_transaction(read_definition, serial, revision)
        await steps.compute(size_as_text(stored), replays.check_suits, comment.replay, stored)
    post = partial(service.post, held=settings.hold_new_posts)
    return await steps.in_transaction(post, fortress_id, caller, account, comment)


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


def _with_bare_replay(
    reader: Reader, caller: Caller, fortress_id: str, new: NewComment
) -> tuple[NewComment, int, int]:
    """With its fortress's serial, and the revision that it was played on."""
    row = queries.require_fortress(reader, fortress_id, caller)
    pasted = (new.replay or "").strip()
    replay, linked = replays.read_pasted(pasted, row.id) if pasted else (None, None)
    revision = linked or new.revision or row.revision
    if revision != row.revision:
        row = queries.require_shown_revision(reader, row.serial, revision)
    return new.model_copy(update={"replay": replay, "revision": revision}), row.serial, revision
