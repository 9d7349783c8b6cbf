"""Erases what has been kept for its time: deleted drafts, old entries of inboxes, and plays."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy import Engine, delete
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from fortress.web.core.clock import now
from fortress.web.drafts.limits import KEPT_WHEN_DELETED
from fortress.web.drafts.tables import Draft
from fortress.web.inbox.tables import KEPT_FOR, Notice
from fortress.web.reactions.tables import Play

_INTERVAL_SECONDS = 3600
_logger = logging.getLogger(__name__)


def purge(database: Session) -> None:
    database.execute(delete(Draft).where(Draft.deleted_at <= now() - KEPT_WHEN_DELETED))
    database.execute(delete(Notice).where(Notice.created_at <= now() - KEPT_FOR))
    database.execute(delete(Play).where(Play.day < now().date()))


@asynccontextmanager
async def keep_purging(app: FastAPI) -> AsyncIterator[None]:
    async def at_intervals() -> None:
        while True:
            await asyncio.sleep(_INTERVAL_SECONDS)
            await asyncio.to_thread(_try_to_purge, app.state.engine)

    task = asyncio.create_task(at_intervals())
    try:
        yield
    finally:
        task.cancel()


def _try_to_purge(engine: Engine) -> None:
    try:
        with Session(engine) as database, database.begin():
            purge(database)
    except SQLAlchemyError as failure:
        _logger.warning(
            "What has been kept for its time will be erased later: %s",
            getattr(failure, "orig", failure),
        )
