"""Turns a fortress into a publication. All that takes long is done before the database is asked."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import Text, select, type_coerce
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.json_form import to_json_text
from fortress.model.phrases import Action
from fortress.model.prose.differences import WORDING
from fortress.search.partner.suggesting.library import name_keys
from fortress.web.accounts import users
from fortress.web.accounts.tables import ANONYMOUS, serial_of
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import invalid
from fortress.web.core.http.callers import FORTRESS_TOKEN_PREFIX, Caller, unauthorized
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.identifiers import digest, new_token
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.changes import describe_stored_changes
from fortress.web.fortresses.editing import UNTITLED
from fortress.web.fortresses.schemas import NewFortress, Receipt
from fortress.web.fortresses.snapshots import read_definition, size_as_text
from fortress.web.fortresses.tables import ActionUse, NameKey, Publication
from fortress.web.fortresses.texts import texts_in
from fortress.web.lineage import lines


class _Contents(NamedTuple):
    """What the side tables say of a definition."""

    actions: Counter[str]
    name_keys: list[str]


@dataclass(frozen=True)
class _Submission:
    """A request that has been checked, in a form that is quick to pass between processes."""

    columns: dict[str, Any]
    definition: str
    contents: _Contents
    cast: Fortress  # its entities' glyphs, names and origins alone
    parent_id: str
    needs_parent: bool
    listed: bool | None
    request_hash: str | None


class _Remixing(NamedTuple):
    parent_serial: int
    changes: list[str]


async def publish(
    steps: Steps, caller: Caller, body: Unread[NewFortress], *, held: bool, key: str | None
) -> Receipt:
    """The same request again, with the same `key`, publishes nothing more."""
    submission = await steps.compute(body.size, _check, body, caller, key)
    remixing = await _compare_with_parent(steps, submission)
    try:
        return await steps.in_transaction(_record, caller, submission, remixing, held)
    except IntegrityError:
        # Its own repeat overtook it, and will now be found.
        return await steps.in_transaction(_record, caller, submission, remixing, held)


def new_publication(fortress: Fortress) -> Publication:
    return Publication(**_columns(fortress), definition=_definition(fortress))


def store(database: Session, publication: Publication) -> None:
    _insert(database, publication, _contents(publication.definition))


def _check(body: Unread[NewFortress], caller: Caller, key: str | None) -> _Submission:
    request = body.read()
    _check_author(caller, request.author)
    fortress = runnable(request)
    sender = caller.person or caller.address
    cast = (Entity(one.glyph, (), name=one.name, origin=one.origin) for one in fortress.entities)
    return _Submission(
        columns=_columns(fortress),
        definition=to_json_text(_definition(fortress)),
        contents=_contents(fortress),
        cast=Fortress(entities=tuple(cast)),
        parent_id=request.parent_id or fortress.parent,
        # A file may come from another site, so a parent that only the file names need not exist.
        needs_parent=bool(request.parent_id),
        listed=request.listed,
        request_hash=digest(f"{sender} {key} {request.model_dump_json()}") if key else None,
    )


def _check_author(caller: Caller, author: str | None) -> None:
    """A sign-in can end, or become another's, while a page still shows the first name."""
    signed_in_as = caller.account and users.folded(caller.account.username)
    if author is not None and signed_in_as != users.folded(author):
        raise unauthorized(f"You are not signed in as {author}, so nothing was published.")


def _definition(fortress: Fortress) -> Fortress:
    return replace(credits.without_origins(fortress), name="", notes="", parent="")


def _columns(fortress: Fortress) -> dict[str, Any]:
    return {
        "name": fortress.name or UNTITLED,
        "notes": fortress.notes,
        "playable": fortress.playable,
        "entity_names": [entity.label for entity in fortress.entities],
        "nodes": sum(len(entity.nodes) for entity in fortress.entities),
        "texts": texts_in(fortress),
        "listed": True,
    }


def _contents(fortress: Fortress) -> _Contents:
    actions = Counter(phrase.name for _, phrase in fortress.walk() if isinstance(phrase, Action))
    return _Contents(actions, list(name_keys(entity.name for entity in fortress.entities)))


async def _compare_with_parent(steps: Steps, submission: _Submission) -> _Remixing | None:
    if not submission.parent_id:
        return None
    found = await steps.in_transaction(_read_parent, submission.parent_id)
    if found is None:
        if submission.needs_parent:
            raise invalid("parent_id: there is no such fortress")
        return None
    serial, before = found
    if before is None:
        return _Remixing(serial, [])
    after = submission.definition
    size = size_as_text(before, after)
    return _Remixing(serial, await steps.compute(size, describe_stored_changes, before, after))


def _read_parent(database: Session, parent_id: str) -> tuple[int, str | None] | None:
    """Its serial and, unless it is deleted, its definition."""
    parent = queries.find(database, parent_id)
    if parent is None:
        return None
    return parent.serial, None if parent.deleted else read_definition(database, parent)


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
            **submission.columns,
            definition=type_coerce(submission.definition, Text),
            definition_hash=digest(submission.definition),
            author_serial=author.serial if author else serial_of(ANONYMOUS),
            review="banned" if author and author.banned else "held" if held else "shown",
            request_hash=submission.request_hash,
        )
        _add(database, publication, submission, remixing)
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
    _insert(database, fresh, submission.contents)
    credits.record_origins(database, fresh, submission.cast)
    if parent:
        parent.remixes += fresh.public
        lines.place(database, fresh)


def _link_to_parent(database: Session, remix: Publication, remixing: _Remixing) -> Publication:
    """Returns the parent, locked. It may have been hidden or deleted since it was compared."""
    parent = database.get_one(Publication, remixing.parent_serial)
    queries.lock(database, parent)
    remix.parent_serial = parent.serial
    remix.generation = parent.generation + 1
    remix.listed = parent.public
    remix.changes = [] if parent.deleted else remixing.changes
    remix.changes_wording = WORDING
    return parent


def _insert(database: Session, publication: Publication, contents: _Contents) -> None:
    database.add(publication)
    database.flush()
    serial = publication.serial
    database.add_all(
        ActionUse(fortress_serial=serial, action=action, uses=count)
        for action, count in contents.actions.items()
    )
    database.add_all(NameKey(key=key, fortress_serial=serial) for key in contents.name_keys)
