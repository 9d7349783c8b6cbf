"""Which earlier states of a draft are kept: recent ones densely, and old ones sparsely."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select
from sqlalchemy.orm import Session

from fortress.web.core.clock import now
from fortress.web.drafts.tables import Draft, DraftState

INTERVAL = timedelta(minutes=2)  # between the states of one unbroken stretch of editing
NEWEST = 10
MOST_STATES = 100
MOST_BYTES = 100 * 2**20  # for all of an account's drafts
_MOST_BYTES_OF_ONE = 10 * 2**20
# Up to each age, the last state of each such period stays.
_PERIODS = (
    (timedelta(hours=2), timedelta(minutes=10)),
    (timedelta(days=2), timedelta(hours=1)),
    (timedelta(days=30), timedelta(days=1)),
    (timedelta.max, timedelta(days=30)),
)

_COPIED = "draft_serial", "revision", "name", "updated_at", "size", "content"
_COPY = insert(DraftState).from_select(
    _COPIED,
    select(
        Draft.serial,
        Draft.revision,
        Draft.name,
        Draft.updated_at,
        func.length(Draft.content),
        Draft.content,
    ).where(Draft.serial == bindparam("draft")),
)
_KEPT = (
    select(DraftState.revision, DraftState.updated_at, DraftState.size)
    .where(DraftState.draft_serial == bindparam("draft"))
    .order_by(DraftState.revision.desc())
)
_USED = select(func.sum(Draft.states_size)).where(Draft.user_serial == bindparam("user"))
_DROP = delete(DraftState).where(
    DraftState.draft_serial == bindparam("draft"),
    DraftState.revision.in_(bindparam("revisions", expanding=True)),
)


class State(NamedTuple):
    revision: int
    updated_at: datetime
    size: int


def keep_present(database: Session, draft: Draft) -> None:
    """Call it before the draft is overwritten."""
    connection = database.connection()
    this = {"draft": draft.serial}
    connection.execute(_COPY, this)
    states = [State(*row) for row in connection.execute(_KEPT, this)]
    of_others = connection.execute(_USED, {"user": draft.user_serial}).scalar_one()
    of_others -= draft.states_size
    kept = thinned(states, now(), min(_MOST_BYTES_OF_ONE, MOST_BYTES - of_others))
    if dropped := [state.revision for state in states if state not in kept]:
        connection.execute(_DROP, {**this, "revisions": dropped})
    draft.states_size = sum(state.size for state in kept)
    draft.state_kept_at = now()


def thinned(newest_first: Sequence[State], time: datetime, room: int) -> list[State]:
    kept: list[State] = []
    periods = set()
    for state in newest_first:
        length = next(length for age, length in _PERIODS if time - state.updated_at <= age)
        period = length, state.updated_at.timestamp() // length.total_seconds()
        if len(kept) < NEWEST or period not in periods:
            room -= state.size
            if room < 0:
                break
            kept.append(state)
        periods.add(period)
    return kept[:MOST_STATES]
