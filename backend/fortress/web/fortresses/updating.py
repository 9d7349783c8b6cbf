"""Publishes a new revision of a fortress. What takes long is done between two transactions."""

from dataclasses import replace
from http import HTTPStatus
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.characters import tidy
from fortress.model.prose.differences import describe_changes
from fortress.model.prose.updates import describe_update
from fortress.web.accounts import users
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import digest
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import credits, queries, revisions
from fortress.web.fortresses.derived.changes import RECREDITED
from fortress.web.fortresses.entity_keys import inherited_keys, with_new_keys
from fortress.web.fortresses.revisions import Prepared
from fortress.web.fortresses.schemas import NewRevision, Summary
from fortress.web.fortresses.snapshots import parse_definition, read_definition, size_as_text
from fortress.web.fortresses.tables import Publication, Revision
from fortress.web.inbox import service as inbox

MOST_REVISIONS = 200


class Update(NamedTuple):
    prepared: Prepared
    note: str = ""
    request_hash: str | None = None


class Basis(NamedTuple):
    """What an update is compared with."""

    revision: int
    definition: str
    entity_keys: list[int]
    parent_definition: str | None


class Compared(NamedTuple):
    previous: int
    changes: list[str]
    parent_changes: list[str]
    inherited_keys: list[int | None]


class Plan(NamedTuple):
    number: int
    entity_keys: list[int]
    loans: credits.Loans
    changes: list[str]


async def publish_update(
    steps: Steps,
    caller: Caller,
    fortress_id: str,
    body: Unread[NewRevision],
    *,
    held: bool,
    key: str | None,
) -> Summary:
    """The same request again, with the same `key`, publishes nothing more."""
    name, basis = await steps.in_transaction(read_basis, caller, fortress_id)
    update = await steps.compute(body.size, check, body, name, key)
    after = update.prepared.definition
    while True:
        size = size_as_text(basis.definition, basis.parent_definition or "", after)
        compared = await steps.compute(size, compare, basis, after)
        summary = await steps.in_transaction(_record, caller, fortress_id, update, compared, held)
        if summary:
            return summary
        _, basis = await steps.in_transaction(read_basis, caller, fortress_id)


def read_basis(database: Session, caller: Caller, fortress_id: str) -> tuple[str, Basis]:
    """With its name, which an update that has none keeps."""
    publication = queries.require_owned(database, fortress_id, caller)
    return publication.name, basis_of(database, publication)


def basis_of(database: Session, publication: Publication) -> Basis:
    source = publication.parent_serial, publication.parent_revision
    parent = database.get(Revision, source) if publication.parent_revision else None
    return Basis(
        publication.revision,
        read_definition(database, publication.serial, publication.revision),
        publication.entity_keys,
        read_definition(database, parent.fortress_serial, parent.number) if parent else None,
    )


def compare(basis: Basis, definition: str) -> Compared:
    before, after = parse_definition(basis.definition), parse_definition(definition)
    parent = basis.parent_definition
    return Compared(
        basis.revision,
        describe_update(before, after),
        describe_changes(parse_definition(parent), after) if parent else [],
        inherited_keys(before, basis.entity_keys, after),
    )


def plan_revision(
    database: Session, publication: Publication, update: Update, compared: Compared
) -> Plan | None:
    """Returns None if it would repeat its maker's newest."""
    before, waiting = (
        revisions.current(database, publication),
        revisions.held(database, publication),
    )
    number = revisions.last_number(database, publication) + 1
    keys = with_new_keys(compared.inherited_keys, number)
    loans = credits.loans_of_update(database, before, update.prepared.cast, keys)
    newest = waiting or before
    if _has_content(newest, update.prepared) and credits.loans_in(database, newest) == loans:
        return None
    is_recredited = set(credits.loans_in(database, before).values()) != set(loans.values())
    return Plan(number, keys, loans, [*compared.changes, *[RECREDITED] * is_recredited])


def add_revision(
    database: Session, publication: Publication, update: Update, compared: Compared, *, held: bool
) -> Revision | None:
    """Returns None if it would repeat its maker's newest. The fortress's row must be locked."""
    plan = plan_revision(database, publication, update, compared)
    if plan is None:
        return None
    waiting = revisions.held(database, publication)
    revision = revisions.add(
        database,
        publication,
        update.prepared,
        plan.number,
        previous=publication.revision,
        review="held",
        note=update.note,
        request_hash=update.request_hash,
        entity_keys=plan.entity_keys,
        changes=plan.changes,
        parent_changes=compared.parent_changes if _has_parent(database, publication) else [],
    )
    credits.record(database, revision, plan.loans)
    if waiting:
        revisions.set_review(database, publication, waiting, "replaced")
    if held:
        revisions.set_review(database, publication, revision, "held")
    else:
        revisions.make_current(database, publication, revision)
        if not publication.example:
            publication.picked_at = None  # no moderator has seen what it has become
    return revision


def check(body: Unread[NewRevision], name: str, key: str | None) -> Update:
    """A file's `parent` is passed over: a fortress keeps the one that it was published with."""
    request = body.read()
    fortress = runnable(request)
    return Update(
        Prepared.of(replace(fortress, name=fortress.name or name)),
        tidy(request.note, len(request.note)),
        digest(f"{key} {request.model_dump_json()}") if key else None,
    )


def _record(
    database: Session,
    caller: Caller,
    fortress_id: str,
    update: Update,
    compared: Compared,
    held: bool,
) -> Summary | None:
    """Returns None if another update has overtaken it, so that it must be compared again."""
    # An account's requests take turns, so that a ban finds them all.
    author = caller.account and users.lock(database, caller.account.serial)
    if author and author.banned:
        raise SiteError(HTTPStatus.FORBIDDEN, "This account is banned, so nothing was published.")
    queries.lock(database, queries.require_owned(database, fortress_id, caller))
    publication = queries.require_owned(database, fortress_id, caller)
    if earlier := _number_of_repeat(database, publication, update.request_hash):
        return queries.summarise(database, publication, earlier)
    if publication.revision != compared.previous:
        return None
    if revisions.last_number(database, publication) >= MOST_REVISIONS:
        detail = f"A fortress has at most {MOST_REVISIONS} revisions. Publish this as a new one."
        raise SiteError(HTTPStatus.CONFLICT, detail)
    held = held or publication.review == "held"
    revision = add_revision(database, publication, update, compared, held=held)
    if revision is None:
        raise _unchanged(publication)
    inbox.notify_of_work(database, publication, revision.number, caller)
    return queries.summarise(database, publication, revision.number)


def _number_of_repeat(
    database: Session, publication: Publication, request_hash: str | None
) -> int | None:
    earlier = select(Revision.number).filter_by(
        fortress_serial=publication.serial, request_hash=request_hash
    )
    return database.scalar(earlier) if request_hash else None


def _has_content(revision: Revision, prepared: Prepared) -> bool:
    columns = "name", "notes", "definition_hash"
    return all(getattr(revision, column) == prepared.summary[column] for column in columns)


def _has_parent(database: Session, remix: Publication) -> bool:
    """It may have been deleted since it was compared, and then nothing may quote it."""
    source = select(Revision.number).filter_by(
        fortress_serial=remix.parent_serial, number=remix.parent_revision
    )
    return database.scalar(source) is not None


def _unchanged(publication: Publication) -> SiteError:
    number = publication.held_revision or publication.revision
    waits = ", which awaits review" if publication.held_revision else ""
    detail = f"Nothing has changed since revision {number}{waits}, so nothing was published."
    return SiteError(HTTPStatus.CONFLICT, detail)
