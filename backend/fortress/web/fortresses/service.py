"""Publishes, changes and deletes fortresses."""

import hashlib
import secrets
from dataclasses import replace
from http import HTTPStatus

from sqlalchemy.orm import Session

from fortress.model.fortress import Fortress
from fortress.web.accounts.tables import ANONYMOUS, serial_of
from fortress.web.compiler.schemas import Source
from fortress.web.compiler.service import runnable
from fortress.web.core.problems import SiteError
from fortress.web.fortresses import queries
from fortress.web.fortresses.schemas import Changes, NewFortress, Receipt
from fortress.web.fortresses.tables import Publication

UNTITLED = "Untitled"


def publish(database: Session, request: NewFortress) -> Receipt:
    fortress = runnable(request)
    # A file may come from another site, so a parent that only the file names need not exist.
    parent = queries.find(database, request.parent_id or fortress.parent)
    if request.parent_id and parent is None:
        raise SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, "parent_id: there is no such fortress")
    token = secrets.token_urlsafe()
    publication = new_publication(fortress, ANONYMOUS)
    publication.parent_serial = parent.serial if parent else None
    publication.listed, publication.token_hash = request.listed, _hash(token)
    database.add(publication)
    database.flush()
    return Receipt(**dict(queries.summarise(database, publication)), token=token)


def new_publication(fortress: Fortress, author: str) -> Publication:
    return Publication(
        author_serial=serial_of(author),
        name=fortress.name or UNTITLED,
        notes=fortress.notes,
        definition=replace(fortress, name="", notes="", parent=""),
        playable=fortress.playable,
        entity_names=[entity.label for entity in fortress.entities],
        listed=True,
    )


def require_owned(database: Session, fortress_id: str, token: str | None) -> Publication:
    publication = queries.require(database, fortress_id)
    if token is None:
        detail = "Send the token that publishing returned, as Authorization: Bearer TOKEN."
        raise SiteError(HTTPStatus.UNAUTHORIZED, detail, {"WWW-Authenticate": "Bearer"})
    if not secrets.compare_digest(publication.token_hash or "", _hash(token)):
        raise SiteError(HTTPStatus.FORBIDDEN, "Only its maker can change this fortress.")
    return publication


def change(publication: Publication, changes: Changes) -> None:
    draft = replace(
        publication.definition,
        name=publication.name if changes.name is None else changes.name,
        notes=publication.notes if changes.notes is None else changes.notes,
    )
    checked = runnable(Source(fortress=draft))
    publication.name, publication.notes = checked.name or UNTITLED, checked.notes
    if changes.listed is not None:
        publication.listed = changes.listed


def delete(publication: Publication) -> None:
    """Erase all that its maker wrote. The row stays, to hold its remixes in the lineage."""
    publication.deleted = True
    publication.name = publication.notes = ""
    publication.definition, publication.entity_names = Fortress(), []
    publication.token_hash = publication.solution = None


def _hash(token: str) -> str:
    # A token is 256 random bits, so unlike a password it needs no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
