"""One transaction for each request."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request
from sqlalchemy import Engine
from sqlalchemy.orm import Session, sessionmaker

from fortress.web.core.database.engines import CONNECTIONS

Begin = Callable[[], AbstractContextManager[Session]]


def transactions_of(request: Request) -> Begin:
    return _sessions(request.app.state.engine).begin


@lru_cache(1)
def _sessions(engine: Engine) -> sessionmaker[Session]:
    """Each of these is a new class, which is slow to make."""
    return sessionmaker(engine)


def _transaction(request: Request) -> Iterator[Session]:
    with transactions_of(request)() as session:
        yield session


# The scope commits before the answer is sent. The limit makes requests wait for a connection
# without holding a thread, which the requests that have one need in order to finish.
Database = Annotated[Session, Depends(_transaction, scope="function", max_concurrency=CONNECTIONS)]
# For a route that does slow work between its transactions, and must hold no connection meanwhile.
Transactions = Annotated[Begin, Depends(transactions_of)]
