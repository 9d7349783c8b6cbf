"""Drafts in the download of one's data."""

from collections.abc import AsyncIterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.web.core.http.callers import Account
from fortress.web.core.jobs.steps import Steps
from fortress.web.drafts.contents import Stored, work_on
from fortress.web.drafts.tables import Draft, DraftState


async def drafts_as_json(steps: Steps, account: Account) -> AsyncIterator[str]:
    """The items of a list: each draft, deleted or not, with its earlier states."""
    separator = ""
    for serial in await steps.in_transaction(_serials, account):
        draft, states = await steps.in_transaction(_with_states, account, serial)
        if draft:
            yield separator + (await _as_json(steps, draft)).removesuffix("}") + ',"states":['
            for number, state in enumerate(states):
                yield ("," if number else "") + await _as_json(steps, state)
            yield "]}"
            separator = ", "


async def _as_json(steps: Steps, stored: Stored) -> str:
    return (await work_on(steps, stored.size, Stored.as_json, stored)).decode()


def _serials(database: Session, account: Account) -> list[int]:
    query = select(Draft.serial).filter_by(user_serial=account.serial).order_by(Draft.serial)
    return list(database.scalars(query))


def _with_states(
    database: Session, account: Account, serial: int
) -> tuple[Stored | None, list[Stored]]:
    query = select(
        Draft.id, Draft.revision, Draft.name, Draft.updated_at, Draft.deleted_at, Draft.content
    ).filter_by(serial=serial, user_serial=account.serial)
    states = select(DraftState.revision, DraftState.name, DraftState.updated_at, DraftState.content)
    states = states.filter_by(draft_serial=serial).order_by(DraftState.revision)
    row = database.execute(query).mappings().first()
    if row is None:
        return None, []
    return Stored.of(row), [*map(Stored.of, database.execute(states).mappings())]
