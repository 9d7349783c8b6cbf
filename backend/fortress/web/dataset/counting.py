"""Counts what has changed, at intervals, so that a reader of the totals has little to correct."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Event, Thread

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from fortress.web.dataset.totals import count_batch

INTERVAL_SECONDS = 30
_STOPPING_SECONDS = 2

_logger = logging.getLogger(__name__)


@asynccontextmanager
async def keep_counting(app: FastAPI) -> AsyncIterator[None]:
    stopping = Event()
    counter = Thread(target=_count_at_intervals, args=(app.state.engine, stopping), daemon=True)
    counter.start()
    try:
        yield
    finally:
        stopping.set()
        await run_in_threadpool(counter.join, _STOPPING_SECONDS)


def _count_at_intervals(engine: Engine, stopping: Event) -> None:
    is_behind = False
    while not stopping.wait(0 if is_behind else INTERVAL_SECONDS):
        try:
            with Session(engine) as database, database.begin():
                is_behind = count_batch(database) is not None
        except SQLAlchemyError as failure:
            is_behind = False
            cause = getattr(failure, "orig", failure)
            _logger.warning("The gallery's totals will be counted later: %s", cause)
