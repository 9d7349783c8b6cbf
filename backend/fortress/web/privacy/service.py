import json
from collections.abc import AsyncIterator

from pydantic_core import to_json, to_jsonable_python
from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session, aliased

from fortress.web.accounts import service as accounts
from fortress.web.accounts import tokens, users
from fortress.web.accounts.tables import ANONYMOUS, User, serial_of
from fortress.web.backpack import service as backpack
from fortress.web.backpack.items import StoredItem, size_of
from fortress.web.comments.tables import Comment
from fortress.web.core.http.callers import Account, person_of
from fortress.web.core.http.paging import Paging
from fortress.web.core.jobs.steps import Steps
from fortress.web.drafts.download import drafts_as_json
from fortress.web.fortresses import editing, history
from fortress.web.fortresses.snapshots import IN_BATCHES, REVISIONS_IN_BATCHES, Snapshot, in_pieces
from fortress.web.fortresses.tables import Publication, Revision
from fortress.web.inbox import entries as inbox
from fortress.web.level_counts.tables import LevelCount
from fortress.web.moderation.tables import CommentReport, Report
from fortress.web.reactions import service as reactions
from fortress.web.reactions.tables import Like
from fortress.web.scores.tables import Score

VERSION = 1

_Later = aliased(Revision)
_IS_UPDATED = exists().where(_Later.fortress_serial == Publication.serial, _Later.number > 1)


async def own_data(steps: Steps, account: Account) -> AsyncIterator[str]:
    """One JSON object, in pieces, since its fortresses may be many and large."""
    small = json.dumps(to_jsonable_python(await steps.in_transaction(_small_parts, account)))
    yield small.removesuffix("}")
    lists = {"backpack": backpack.contents, "taken_out_of_backpack": backpack.taken_out}
    for name, read in lists.items():
        items = await steps.in_transaction(read, account)
        yield f', "{name}": [{await steps.compute(size_of(items), _items_as_json, items)}]'
    yield ', "drafts": ['
    async for piece in drafts_as_json(steps, account):
        yield piece
    yield "]"
    theirs = Publication.author_serial == account.serial, ~Publication.deleted
    large = {
        "fortresses": (IN_BATCHES.where(*theirs), _as_json),
        "revisions": (REVISIONS_IN_BATCHES.where(*theirs, _IS_UPDATED), _revisions_as_json),
    }
    for name, (query, write) in large.items():
        yield f', "{name}": ['
        separator = ""
        async for piece in in_pieces(steps, query, write):
            yield separator + piece
            separator = ", "
        yield "]"
    yield "}\n"


def delete_account(database: Session, user: User, *, keep_fortresses: bool) -> None:
    """Its tokens, backpack and scores go with its row. What is left of its work is `dork`'s."""
    theirs = Publication.author_serial == user.serial
    unshown = [Publication.review != "shown"] if keep_fortresses else []
    editing.erase(database, theirs, *unshown)
    editing.erase_unshown_revisions(database, theirs)
    database.execute(update(Publication).where(theirs).values(author_serial=serial_of(ANONYMOUS)))
    for liked in database.scalars(
        select(Like.fortress_serial).filter_by(user_serial=user.serial)
    ).all():
        reactions.unlike(database, user.serial, liked)
    for reports in (Report, CommentReport):
        database.execute(delete(reports).filter_by(reporter=person_of(user.serial)))
    database.delete(user)


def _small_parts(database: Session, account: Account) -> dict[str, object]:
    fortress_id = Publication.id.label("fortress_id")
    traces = {
        "likes": select(fortress_id).join(Like).where(Like.user_serial == account.serial),
        "scores": select(fortress_id, Score.revision, Score.level)
        .add_columns(Score.inputs, Score.hinted, Score.created_at)
        .join_from(Publication, Score)
        .where(Score.user_serial == account.serial),
        "level_counts": select(fortress_id, LevelCount.revision, LevelCount.level)
        .add_columns(LevelCount.began, LevelCount.won)
        .join_from(Publication, LevelCount)
        .where(Publication.author_serial == account.serial),
        "reports": select(fortress_id, Report.revision, Report.reason, Report.created_at)
        .join_from(Publication, Report)
        .where(Report.reporter == person_of(account.serial)),
        "comments": select(Comment.id, fortress_id, Comment.revision, Comment.text, Comment.replay)
        .add_columns(Comment.review, Comment.created_at)
        .join_from(Comment, Publication)
        .where(Comment.author_serial == account.serial)
        .order_by(Comment.serial),
        "comment_reports": select(Comment.id.label("comment_id"), CommentReport.reason)
        .add_columns(CommentReport.created_at)
        .join_from(Comment, CommentReport)
        .where(CommentReport.reporter == person_of(account.serial)),
    }
    return {
        "version": VERSION,
        "account": accounts.describe(users.require(database, account.username, even_banned=True)),
        "tokens": tokens.list_api_tokens(database, account, Paging()).items,
        "inbox": inbox.all_entries(database, account.serial),
        **{
            name: [*map(dict, database.execute(query).mappings())] for name, query in traces.items()
        },
    }


def _items_as_json(items: list[StoredItem]) -> str:
    return ", ".join(item.describe().model_dump_json() for item in items)


def _revisions_as_json(batch: list[Snapshot]) -> str:
    records = (
        {
            "fortress_id": one.row["id"],
            **dict(history.summarise(one.row, sees_all=True)),
            "fortress": one.details().fortress,
        }
        for one in batch
    )
    return ", ".join(to_json(record).decode() for record in records)


def _as_json(batch: list[Snapshot]) -> str:
    return ", ".join(snapshot.details().model_dump_json() for snapshot in batch)
