"""Reads one published fortress, for those who may see it."""

from http import HTTPStatus

from sqlalchemy import Executable, and_, bindparam, select, update
from sqlalchemy.orm import Session, aliased

from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.errors import SiteError, not_found
from fortress.web.core.http.callers import Caller, unauthorized
from fortress.web.core.identifiers import is_id, without_punctuation
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Publication

Parent = aliased(Publication, name="parent")

# The one place where a parent's id is read, and so the one place that keeps it secret.
SUMMARIES = (
    select(
        Publication.id,
        Publication.name,
        User.username.label("author"),
        Parent.id.label("parent_id"),
        Publication.playable,
        Publication.listed,
        Publication.review,
        Publication.entity_names,
        Publication.created_at,
        Publication.plays,
        Publication.likes,
        Publication.remixes,
    )
    .select_from(Publication)
    .join(User, User.serial == Publication.author_serial)
    .outerjoin(Parent, and_(Parent.serial == Publication.parent_serial, Parent.nameable))
)

# What `may_see` reads, and what finds the definition.
ACCESS_COLUMNS = (
    Publication.review,
    Publication.deleted,
    Publication.author_serial,
    Publication.token_hash,
    Publication.visitor,
    Publication.serial,
    Publication.definition_hash,
)

_BY_ID = prepared(select(Publication).where(Publication.id == bindparam("id")))
_SUMMARY = SUMMARIES.where(Publication.serial == bindparam("serial"))
_GONE = "There is no such fortress. The link may be cut off, or it awaits review or was taken down."


def gone() -> SiteError:
    return not_found(_GONE)


def find(database: Session, fortress_id: str) -> Publication | None:
    """The row with this id, whatever has become of it."""
    if not is_id(fortress_id):
        return None
    return database.scalar(_BY_ID, {"id": fortress_id})


def require_any(database: Session, fortress_id: str) -> Publication:
    """Even one that is held or hidden."""
    found = find(database, without_punctuation(fortress_id))
    if found is None or found.deleted:
        raise gone()
    return found


def require(database: Session, fortress_id: str, caller: Caller) -> Publication:
    found = require_any(database, fortress_id)
    if not may_see(caller, found):
        raise gone()
    return found


def require_row(
    reader: Reader, statement: Executable, fortress_id: str, caller: Caller, **values: object
) -> AnyRow:
    """As `require`, by a statement that has the ACCESS_COLUMNS and the parameter `id`."""
    bare_id = without_punctuation(fortress_id)
    rows = reader.rows(statement, id=bare_id, **values) if is_id(bare_id) else ()
    if not (rows and may_see(caller, rows[0])):
        raise gone()
    return rows[0]


def may_see(caller: Caller, found: Publication | AnyRow) -> bool:
    is_open = found.review == "shown" or caller.moderates or owns(caller, found)
    return is_open and not found.deleted


def require_owned(database: Session, fortress_id: str, caller: Caller) -> Publication:
    found = require(database, fortress_id, caller)
    if owns(caller, found):
        return found
    if caller.token_hash is None:
        raise unauthorized("Sign in, or send the token that publishing returned.")
    raise SiteError(HTTPStatus.FORBIDDEN, "Only its maker can change this fortress.")


def lock(database: Session, publication: Publication) -> None:
    """Read it afresh, and make other transactions wait. SQLite has no SELECT FOR UPDATE."""
    touch = update(Publication).where(Publication.serial == publication.serial)
    database.execute(touch.values(listed=Publication.listed))
    database.refresh(publication)


def owns(caller: Caller, publication: Publication | AnyRow) -> bool:
    proofs = (
        (caller.account and caller.account.serial, publication.author_serial),
        (caller.token_hash, publication.token_hash),
        (caller.visitor, publication.visitor),
    )
    return any(shown is not None and shown == wanted for shown, wanted in proofs)


def summarise(database: Session, publication: Publication) -> Summary:
    row = database.execute(_SUMMARY, {"serial": publication.serial})
    return Summary(**row.mappings().one())
