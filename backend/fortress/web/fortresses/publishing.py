"""Turns a fortress into a publication."""

from collections import Counter
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.fortress import Fortress
from fortress.model.phrases import Action
from fortress.search.partner.suggesting.library import name_keys
from fortress.web.accounts import users
from fortress.web.accounts.tables import ANONYMOUS, serial_of
from fortress.web.compiler.service import runnable
from fortress.web.core.errors import invalid
from fortress.web.core.http.callers import FORTRESS_TOKEN_PREFIX, Caller, unauthorized
from fortress.web.core.identifiers import digest, new_token
from fortress.web.fortresses import credits, queries
from fortress.web.fortresses.changes import store_changes
from fortress.web.fortresses.editing import UNTITLED, recount_remixes
from fortress.web.fortresses.schemas import NewFortress, Receipt
from fortress.web.fortresses.tables import ActionUse, NameKey, Publication
from fortress.web.fortresses.texts import texts_in


def publish(
    database: Session, caller: Caller, request: NewFortress, *, held: bool, key: str | None
) -> Receipt:
    """The same request again, with the same `key`, publishes nothing more."""
    _check_author(caller, request.author)
    fortress = runnable(request)
    fresh = new_publication(fortress)
    _link_to_parent(database, fresh, request.parent_id, fortress)
    if request.listed is not None:
        fresh.listed = request.listed
    # From here on an author's requests take turns, so a repeat finds the first, and a ban all.
    author = users.lock(database, caller.account.serial if caller.account else serial_of(ANONYMOUS))
    sender = caller.person or caller.address
    request_hash = digest(f"{sender} {key} {request.model_dump_json()}") if key else None
    earlier = select(Publication).where(Publication.request_hash == request_hash)
    publication = database.scalar(earlier) if request_hash else None
    if publication is None:
        publication = fresh
        fresh.author_serial = author.serial
        if author.banned:
            fresh.review = "banned"
        else:
            fresh.review = "held" if held else "shown"
        fresh.request_hash = request_hash
        store(database, fresh)
        credits.record_origins(database, fresh, fortress)
        recount_remixes(database, [fresh.parent_serial])
    # A repeat gets a new token, since the first is not kept and its answer may have been lost.
    token = None if caller.account else FORTRESS_TOKEN_PREFIX + new_token()
    if token:
        publication.token_hash = digest(token)
        publication.visitor = caller.visitor
    return Receipt(**dict(queries.summarise(database, publication)), token=token)


def new_publication(fortress: Fortress) -> Publication:
    return Publication(
        name=fortress.name or UNTITLED,
        notes=fortress.notes,
        definition=replace(credits.without_origins(fortress), name="", notes="", parent=""),
        playable=fortress.playable,
        entity_names=[entity.label for entity in fortress.entities],
        nodes=sum(len(entity.nodes) for entity in fortress.entities),
        texts=texts_in(fortress),
        listed=True,
    )


def store(database: Session, publication: Publication) -> None:
    phrases = (phrase for _, phrase in publication.definition.walk())
    actions = Counter(phrase.name for phrase in phrases if isinstance(phrase, Action))
    database.add(publication)
    database.flush()
    database.add_all(
        ActionUse(fortress_serial=publication.serial, action=action, uses=count)
        for action, count in actions.items()
    )
    keys = name_keys(entity.name for entity in publication.definition.entities)
    database.add_all(NameKey(key=key, fortress_serial=publication.serial) for key in keys)


def _check_author(caller: Caller, author: str | None) -> None:
    """A sign-in can end, or become another's, while a page still shows the first name."""
    signed_in_as = caller.account and users.folded(caller.account.username)
    if author is not None and signed_in_as != users.folded(author):
        raise unauthorized(f"You are not signed in as {author}, so nothing was published.")


def _link_to_parent(
    database: Session, remix: Publication, parent_id: str | None, file: Fortress
) -> None:
    # A file may come from another site, so a parent that only the file names need not exist.
    parent = queries.find(database, parent_id or file.parent)
    if parent:
        remix.parent_serial = parent.serial
        remix.generation = parent.generation + 1
        remix.listed = parent.public
        store_changes(remix, parent)
    elif parent_id:
        raise invalid("parent_id: there is no such fortress")
