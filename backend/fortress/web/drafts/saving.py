"""Everything that changes a draft. Each change of its content takes the next revision."""

from http import HTTPStatus

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session

from fortress.web.accounts import users
from fortress.web.core.clock import now
from fortress.web.core.database.reading import prepared
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Account
from fortress.web.core.identifiers import new_id
from fortress.web.drafts import limits, queries, states
from fortress.web.drafts.contents import Packed
from fortress.web.drafts.schemas import MOST_MARKS, DraftReceipt
from fortress.web.drafts.tables import Draft

# Most saves: the same writer goes on, no state is due to be kept, and the draft has not grown.
_GO_ON = prepared(
    update(Draft).where(
        Draft.user_serial == bindparam("user"),
        Draft.id == bindparam("draft"),
        Draft.revision == bindparam("seen"),
        Draft.deleted_at.is_(None),
        Draft.writer == bindparam("by"),
        Draft.state_kept_at > bindparam("lately"),
        Draft.size >= bindparam("needed"),
    )
)


def save(database: Session, account: Account, draft_id: str, packed: Packed) -> DraftReceipt:
    if packed.marks and _went_on(database, account, draft_id, packed):
        return DraftReceipt(id=draft_id, revision=packed.revision + 1)
    draft = _locked(database, account, draft_id)
    if draft is None:
        if packed.revision:
            raise _stale("There is no such draft any more. Save it with revision 0.")
        draft = _create(database, account, draft_id, packed)
    elif packed.revision == draft.revision or _reuses_id(draft, packed):
        _overwrite(database, draft, packed)
    elif not _is_repeated(draft, packed):
        raise _changed_since(draft)
    return DraftReceipt(id=draft_id, revision=draft.revision)


def restore_state(
    database: Session, account: Account, draft_id: str, revision: int
) -> DraftReceipt:
    draft = _require_locked(database, account, draft_id)
    state = queries.require_state(database, draft, revision)
    _overwrite(
        database, draft, Packed(draft.revision, state.name, [], state.content, draft.published_id)
    )
    return DraftReceipt(id=draft_id, revision=draft.revision)


def delete(database: Session, account: Account, draft_id: str, revision: int | None) -> None:
    """The revision stays, so that an edit made meanwhile is saved, and brings the draft back."""
    draft = _require_locked(database, account, draft_id)
    if revision not in (None, draft.revision):
        raise _changed_since(draft)
    draft.deleted_at = now()


def bring_back(database: Session, account: Account, draft_id: str) -> DraftReceipt:
    draft = _require_locked(database, account, draft_id, deleted=True)
    limits.require_place(database, account.serial)
    draft.deleted_at = None
    draft.revision += 1  # so that a late repeat of the deletion is stale
    return DraftReceipt(id=draft_id, revision=draft.revision)


def erase(database: Session, account: Account, draft_id: str) -> None:
    database.delete(_require_locked(database, account, draft_id, deleted=True))


def _went_on(database: Session, account: Account, draft_id: str, packed: Packed) -> bool:
    size = limits.size_in_blocks(packed.content)
    time = now()
    values = {
        "user": account.serial,
        "draft": draft_id,
        "seen": packed.revision,
        "by": _writer_of(packed.marks),
        "lately": time - states.INTERVAL,
        "needed": size,
        "revision": packed.revision + 1,
        "name": packed.name,
        "published_id": packed.published_id,
        "updated_at": time,
        "marks": packed.marks,
        "size": size,
        "content": packed.content,
    }
    return database.connection().execute(_GO_ON, values).rowcount == 1


def _locked(database: Session, account: Account, draft_id: str) -> Draft | None:
    users.lock(database, account.serial)  # since the limits count all of the account's drafts
    return queries.find(database, account, draft_id, lock=True)


def _require_locked(
    database: Session, account: Account, draft_id: str, *, deleted: bool = False
) -> Draft:
    return queries.required(_locked(database, account, draft_id), deleted=deleted)


def _create(database: Session, account: Account, draft_id: str, packed: Packed) -> Draft:
    limits.require_place(database, account.serial)
    limits.require_room(database, account.serial, limits.size_in_blocks(packed.content))
    draft = Draft(user_serial=account.serial, id=draft_id, revision=0, marks=[])
    _fill(draft, packed)
    database.add(draft)
    return draft


def _overwrite(database: Session, draft: Draft, packed: Packed) -> None:
    if draft.deleted_at:
        limits.require_place(database, draft.user_serial)
    growth = limits.size_in_blocks(packed.content) - draft.size
    limits.require_room(database, draft.user_serial, growth)
    states.keep_present(database, draft)
    _fill(draft, packed)


def _fill(draft: Draft, packed: Packed) -> None:
    draft.revision += 1
    draft.name = packed.name
    draft.published_id = packed.published_id
    draft.updated_at = now()
    draft.deleted_at = None
    draft.writer = _writer_of(packed.marks)
    draft.marks = packed.marks or _marked_by_site(draft)
    draft.size = limits.size_in_blocks(packed.content)
    draft.content = packed.content


def _writer_of(marks: list[str]) -> str | None:
    return marks[0].partition("-")[0] if marks else None


def _marked_by_site(draft: Draft) -> list[str]:
    """For a script's save or a restored state, so that browsers see that it follows their edits."""
    others = [mark for mark in draft.marks if not mark.startswith("site")]
    return [f"site{new_id()}-1", *others][:MOST_MARKS]


def _reuses_id(draft: Draft, packed: Packed) -> bool:
    """To a script, a deleted draft is not there."""
    return draft.deleted_at is not None and packed.revision == 0 and not packed.marks


def _is_repeated(draft: Draft, packed: Packed) -> bool:
    follows = packed.revision == draft.revision - 1
    return follows and packed.marks in ([], draft.marks) and packed.content == draft.content


def _changed_since(draft: Draft) -> SiteError:
    return _stale(f"The draft has changed since you saw it, and is at revision {draft.revision}.")


def _stale(detail: str) -> SiteError:
    return SiteError(HTTPStatus.CONFLICT, detail)
