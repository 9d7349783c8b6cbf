"""Reads drafts. Every read names the account, and no role sees another's."""

import re

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from fortress.web.core.clock import now
from fortress.web.core.errors import not_found
from fortress.web.core.http.callers import Account
from fortress.web.core.http.paging import AnySelect, Page, Paging, fetch_by_offset
from fortress.web.drafts.contents import Stored
from fortress.web.drafts.limits import KEPT_WHEN_DELETED
from fortress.web.drafts.schemas import ID_PATTERN, DraftStateSummary, DraftSummary
from fortress.web.drafts.tables import Draft, DraftState

_ONE = select(Draft).where(Draft.user_serial == bindparam("user"), Draft.id == bindparam("id"))
_ONE_LOCKED = _ONE.with_for_update()


def find(database: Session, account: Account, draft_id: str, *, lock: bool = False) -> Draft | None:
    return database.scalar(_ONE_LOCKED if lock else _ONE, {"user": account.serial, "id": draft_id})


def required(draft: Draft | None, *, deleted: bool = False) -> Draft:
    if deleted:
        if draft and draft.deleted_at and draft.deleted_at > now() - KEPT_WHEN_DELETED:
            return draft
        raise not_found("You have no such deleted draft.")
    if draft is None or draft.deleted_at:
        raise not_found("You have no such draft.")
    return draft


def require_state(database: Session, draft: Draft, revision: int) -> DraftState:
    state = database.get(DraftState, (draft.serial, revision))
    if state is None:
        raise not_found("That state of the draft is not kept.")
    return state


def read(database: Session, account: Account, draft_id: str, deleted: bool) -> Stored:
    # In one statement, or a save in between would give one revision's content with another's marks.
    query = _summaries(account, deleted=deleted).where(Draft.id == draft_id)
    row = database.execute(query.add_columns(Draft.marks, Draft.content)).mappings().first()
    if row is None:
        raise not_found("You have no such draft.")
    return Stored.of(row)


def read_state(database: Session, account: Account, draft_id: str, revision: int) -> Stored:
    state = require_state(database, required(find(database, account, draft_id)), revision)
    summary = DraftStateSummary.model_validate(state, from_attributes=True)
    return Stored(dict(summary), state.content)


def page_of_drafts(
    database: Session, account: Account, paging: Paging, *, deleted: bool = False
) -> Page[DraftSummary]:
    rows, next_cursor = fetch_by_offset(database, _summaries(account, deleted=deleted), paging)
    return Page(items=[DraftSummary(**row) for row in rows], next_cursor=next_cursor)


def page_of_states(
    database: Session, account: Account, draft_id: str, paging: Paging
) -> Page[DraftStateSummary]:
    draft = required(find(database, account, draft_id))
    query = select(DraftState.revision, DraftState.name, DraftState.updated_at)
    query = query.filter_by(draft_serial=draft.serial).order_by(DraftState.revision.desc())
    rows, next_cursor = fetch_by_offset(database, query, paging)
    return Page(items=[DraftStateSummary(**row) for row in rows], next_cursor=next_cursor)


def to_open(
    database: Session, account: Account, wanted: str | None, published_id: str | None
) -> DraftSummary | None:
    """The one that the studio's address names, or else the latest: of that fortress, if given."""
    query = _summaries(account, deleted=False).limit(1)
    if published_id:
        query = query.where(Draft.published_id == published_id)
    if wanted:
        if not re.fullmatch(ID_PATTERN, wanted):
            return None
        query = query.where(Draft.id == wanted)
    row = database.execute(query).mappings().first()
    return DraftSummary(**row) if row else None


def _summaries(account: Account, *, deleted: bool) -> AnySelect:
    query = select(Draft.id, Draft.revision, Draft.name, Draft.updated_at, Draft.deleted_at)
    query = query.where(Draft.user_serial == account.serial)
    if deleted:
        query = query.where(Draft.deleted_at > now() - KEPT_WHEN_DELETED)
        return query.order_by(Draft.deleted_at.desc(), Draft.serial)
    return query.where(Draft.deleted_at.is_(None)).order_by(Draft.updated_at.desc(), Draft.serial)
