"""Reads one published fortress, for those who may see it."""

from collections.abc import Sequence
from functools import cache
from http import HTTPStatus

from sqlalchemy import Integer, Text, and_, bindparam, case, func, select, type_coerce, update
from sqlalchemy.orm import Session, aliased

from fortress.web.accounts.tables import User
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.errors import SiteError, not_found
from fortress.web.core.http.callers import Caller, unauthorized
from fortress.web.core.http.paging import AnySelect
from fortress.web.core.identifiers import is_id, without_punctuation
from fortress.web.fortresses.schemas import Summary
from fortress.web.fortresses.tables import Content, Publication, Revision

Parent = aliased(Publication, name="parent")

# The one place where a parent's id is read, and so the one place that keeps it secret.
SUMMARIES = (
    select(
        Publication.id,
        Publication.name,
        User.username.label("author"),
        Parent.id.label("parent_id"),
        case(
            (and_(Parent.nameable, ~Publication.parent_withheld), Publication.parent_revision)
        ).label("parent_revision"),
        Publication.revision,
        Publication.playable,
        Publication.listed,
        Publication.review,
        Publication.entity_names,
        Publication.tags,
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
    Publication.revision.label("latest_revision"),
)
ACCESS = prepared(select(Publication.id, *ACCESS_COLUMNS)).where(Publication.id == bindparam("id"))
# One fortress by its `id`, with all that is known of it but its definition.
ONE = (
    prepared(SUMMARIES)
    .add_columns(
        *(column for column in ACCESS_COLUMNS if column.key != "review"),
        Publication.notes,
        Publication.takes_comments,
        Publication.nameable.label("nameable"),
    )
    .where(Publication.id == bindparam("id"))
)
_WITH_RELATIONS = ONE.add_columns(
    Publication.parent_serial, Publication.changes, Publication.entity_keys
)

# A revision's definition, unparsed.
STORED_JSON = type_coerce(Revision.definition, Text)
DEFINITION_OF = select(STORED_JSON).where(
    Revision.fortress_serial == bindparam("serial"), Revision.number == bindparam("revision")
)

_PINNED = bindparam("revision", type_=Integer)
# For a subquery in a statement that `require_row` is given.
ASKED_REVISION = func.coalesce(_PINNED, Publication.revision)
_OF_A_REVISION = {
    **{name: getattr(Revision, name) for name in Content.__annotations__},
    "definition": STORED_JSON,
    "revision": Revision.number,
    "changes": Revision.parent_changes,
    "review": case(
        (Publication.review != "shown", Publication.review),
        (Revision.review.in_(["shown", "held"]), Revision.review),
        else_="hidden",
    ),
}

_BY_ID = prepared(select(Publication).where(Publication.id == bindparam("id")))
_SUMMARY = prepared(SUMMARIES).where(Publication.serial == bindparam("serial"))
_GONE = "There is no such fortress. The link may be cut off, or it awaits review or was taken down."
_NO_REVISION = _GONE.replace("fortress", "fortress or revision")


def gone() -> SiteError:
    return not_found(_GONE)


def with_revisions(statement: AnySelect) -> AnySelect:
    """A row for each revision, which says of it what the statement says of the current one."""
    columns = (
        _OF_A_REVISION[key].label(key) if key in _OF_A_REVISION else column
        for key, column in statement.selected_columns.items()
    )
    return statement.with_only_columns(*columns).join_from(
        Publication, Revision, Revision.fortress_serial == Publication.serial
    )


@cache
def pinned(statement: AnySelect) -> AnySelect:
    """For the revision in the parameter `revision`. The statement must be a lasting object."""
    return with_revisions(statement).where(Revision.number == _PINNED)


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
    reader: Reader,
    statement: AnySelect,
    fortress_id: str,
    caller: Caller,
    revision: int | None = None,
    **values: object,
) -> AnyRow:
    """As `require`, by a statement that has the ACCESS_COLUMNS and the parameter `id`."""
    bare_id = without_punctuation(fortress_id)
    query = pinned(statement) if revision else statement
    rows = reader.rows(query, id=bare_id, revision=revision, **values) if is_id(bare_id) else ()
    return _if_visible(rows, caller, revision)


def require_revision(
    database: Session, fortress_id: str, caller: Caller, revision: int | None
) -> AnyRow:
    """The fortress as it was in this revision, or else as it is."""
    bare_id = without_punctuation(fortress_id)
    query = pinned(_WITH_RELATIONS) if revision else _WITH_RELATIONS
    values = {"id": bare_id, "revision": revision}
    rows = database.execute(query, values).all() if is_id(bare_id) else ()
    return _if_visible(rows, caller, revision)


def _if_visible(rows: Sequence[AnyRow], caller: Caller, revision: int | None) -> AnyRow:
    if not (rows and may_see(caller, rows[0])):
        raise not_found(_NO_REVISION) if revision else gone()
    return rows[0]


def may_see(caller: Caller, found: Publication | AnyRow) -> bool:
    return (found.review == "shown" or sees_unshown(caller, found)) and not found.deleted


def sees_unshown(caller: Caller, found: Publication | AnyRow) -> bool:
    return caller.moderates or owns(caller, found)


def require_owned(database: Session, fortress_id: str, caller: Caller) -> Publication:
    found = require(database, fortress_id, caller)
    require_owner(caller, found, "Only its maker can change this fortress.")
    return found


def require_owner(caller: Caller, found: Publication | AnyRow, refusal: str) -> None:
    if owns(caller, found):
        return
    if caller.token_hash is None:
        raise unauthorized("Sign in, or send the token that publishing returned.")
    raise SiteError(HTTPStatus.FORBIDDEN, refusal)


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


def summarise(database: Session, publication: Publication, revision: int | None = None) -> Summary:
    query = pinned(_SUMMARY) if revision else _SUMMARY
    row = database.execute(query, {"serial": publication.serial, "revision": revision})
    return Summary(**row.mappings().one())
