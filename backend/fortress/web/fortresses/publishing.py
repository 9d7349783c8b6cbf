"""Turns a fortress into a publication. All that takes long is done before the database is asked."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from fortress.model.edits.borrowing import read_source
from fortress.web.accounts import users
from fortress.web.accounts.tables import ANONYMOUS, serial_of
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import invalid
from fortress.web.core.http.callers import FORTRESS_TOKEN_PREFIX, Caller, unauthorized
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import digest, new_token
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import queries, revisions
from fortress.web.fortresses.derived.changes import describe_stored_changes
from fortress.web.fortresses.revisions import Prepared
from fortress.web.fortresses.schemas import NewFortress, Receipt
from fortress.web.fortresses.snapshots import read_definition, size_as_text
from fortress.web.fortresses.tables import ONCE_SHOWN, Publication, Revision
from fortress.web.inbox import service as inbox
from fortress.web.lineage import lines


class _Claim(NamedTuple):
    """What a request says of its parent. A file may come from another site, and may be wrong."""

    id: str
    revision: int | None  # or else the latest
    needs_parent: bool
    needs_revision: bool


@dataclass(frozen=True)
class _Submission:
    prepared: Prepared
    parent: _Claim
    listed: bool | None
    request_hash: str | None


class _Remixing(NamedTuple):
    parent_serial: int
    parent_revision: int | None
    changes: list[str]


async def publish(
    steps: Steps, caller: Caller, body: Unread[NewFortress], *, held: bool, key: str | None
) -> Receipt:
    """The same request again, with the same `key`, publishes nothing more."""
    submission = await steps.compute(body.size, _check, body, caller, key)
    remixing = await _compare_with_parent(steps, caller, submission)
    try:
        return await steps.short.in_transaction(_record, caller, submission, remixing, held)
    except IntegrityError:
        # Its own repeat overtook it, and will now be found.
        return await steps.short.in_transaction(_record, caller, submission, remixing, held)


def _check(body: Unread[NewFortress], caller: Caller, key: str | None) -> _Submission:
    request = body.read()
    _check_author(caller, request.author)
    fortress = runnable(request)
    sender = caller.person or caller.address
    return _Submission(
        prepared=Prepared.of(fortress),
        parent=_claimed_parent(request, fortress.parent),
        listed=request.listed,
        request_hash=digest(f"{sender} {key} {request.model_dump_json()}") if key else None,
    )


def _claimed_parent(request: NewFortress, in_the_file: str) -> _Claim:
    files_id, files_revision = read_source(in_the_file)
    parent_id = request.parent_id or files_id
    if request.parent_revision and not parent_id:
        raise invalid("parent_revision: give a parent_id too")
    revision = request.parent_revision or (files_revision if parent_id == files_id else None)
    return _Claim(parent_id, revision, bool(request.parent_id), bool(request.parent_revision))


def _check_author(caller: Caller, author: str | None) -> None:
    """A sign-in can end, or become another's, while a page still shows the first name."""
    signed_in_as = caller.account and users.folded(caller.account.username)
    if author is not None and signed_in_as != users.folded(author):
        raise unauthorized(f"You are not signed in as {author}, so nothing was published.")


async def _compare_with_parent(
    steps: Steps, caller: Caller, submission: _Submission
) -> _Remixing | None:
    if not submission.parent.id:
        return None
    found = await steps.in_transaction(_read_parent, caller, submission.parent)
    if found is None:
        return None
    serial, revision, before = found
    if before is None:
        return _Remixing(serial, revision, [])
    after = submission.prepared.definition
    changes = await steps.compute(
        size_as_text(before, after), describe_stored_changes, before, after
    )
    return _Remixing(serial, revision, changes)


def _read_parent(
    database: Session, caller: Caller, claim: _Claim
) -> tuple[int, int | None, str | None] | None:
    """Its serial and, if the site has them, the revision and its definition."""
    parent = queries.find(database, claim.id)
    if parent is None:
        if claim.needs_parent:
            raise invalid("parent_id: there is no such fortress")
        return None
    if parent.deleted:
        return parent.serial, None, None
    source = database.get(Revision, (parent.serial, claim.revision or parent.revision))
    # To anyone else, one that was never shown must look like one that does not exist.
    if source and (source.review in ONCE_SHOWN or queries.sees_unshown(caller, parent)):
        return parent.serial, source.number, read_definition(database, parent.serial, source.number)
    if claim.needs_revision:
        raise invalid("parent_revision: there is no such revision")
    return parent.serial, None, None


def _record(
    database: Session,
    caller: Caller,
    submission: _Submission,
    remixing: _Remixing | None,
    held: bool,
) -> Receipt:
    # An account's requests take turns, so that a ban finds them all. No one waits for `dork`.
    author = caller.account and users.lock(database, caller.account.serial)
    earlier = select(Publication).where(Publication.request_hash == submission.request_hash)
    publication = database.scalar(earlier) if submission.request_hash else None
    if publication is None:
        publication = Publication(
            **submission.prepared.columns,
            listed=True,
            author_serial=author.serial if author else serial_of(ANONYMOUS),
            review="banned" if author and author.banned else "held" if held else "shown",
            request_hash=submission.request_hash,
        )
        _add(database, publication, submission, remixing)
        if remixing or submission.prepared.borrows:
            inbox.notify_of_work(database, publication, 1, caller)
    # A repeat gets a new token, since the first is not kept and its answer may have been lost.
    token = None if caller.account else FORTRESS_TOKEN_PREFIX + new_token()
    if token:
        publication.token_hash = digest(token)
        publication.visitor = caller.visitor
    return Receipt(**dict(queries.summarise(database, publication)), token=token)


def _add(
    database: Session, fresh: Publication, submission: _Submission, remixing: _Remixing | None
) -> None:
    parent = remixing and _link_to_parent(database, fresh, remixing)
    if submission.listed is not None:
        fresh.listed = submission.listed
    revisions.add_first(database, fresh, submission.prepared)
    if parent:
        parent.remixes += fresh.public
        lines.place(database, fresh)


def _link_to_parent(database: Session, remix: Publication, remixing: _Remixing) -> Publication:
    """Returns the parent, locked. It may have been hidden or deleted since it was compared."""
    parent = database.get_one(Publication, remixing.parent_serial)
    queries.lock(database, parent)
    remix.parent_serial = parent.serial
    source = database.get(Revision, (parent.serial, remixing.parent_revision or 0))
    remix.parent_revision = source.number if source else None
    remix.parent_withheld = source is None or source.review != "shown"
    remix.generation = parent.generation + 1
    remix.listed = parent.public
    remix.changes = remixing.changes if source else []
    return parent
