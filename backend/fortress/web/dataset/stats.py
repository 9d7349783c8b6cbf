"""The figures of the paper's study, for this site's gallery."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.vocabulary import ACTIONS
from fortress.web.core.database.transactions import Transactions
from fortress.web.dataset import totals
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import Publication

_SUMS = "fortresses", "games", "authors", "plays", "entities", "nodes"
_TOTALS = *_SUMS, "remixes", *map(totals.action_total, ACTIONS)
_DEEPEST = (
    select(Publication.generation)
    .where(IN_THE_GALLERY)
    .order_by(Publication.generation.desc())
    .limit(1)
)


class Stats(BaseModel):
    fortresses: int
    games: int
    authors: int
    plays: int
    entities: int
    nodes: int
    share_remixed: float = Field(
        description="The share of fortresses that are remixes, from 0 to 1."
    )
    deepest_lineage: int = Field(description="The longest chain of remixes, with its original.")
    actions: dict[str, int] = Field(
        description="How often each is used, in nodes, edges and whenever rules, most first."
    )


def gather(database: Session) -> Stats:
    figures = totals.current(database, _TOTALS)
    uses = {action: figures[totals.action_total(action)] for action in ACTIONS}
    return Stats(
        **{name: figures[name] for name in _SUMS},
        share_remixed=figures["remixes"] / (figures["fortresses"] or 1),
        deepest_lineage=database.scalar(_DEEPEST) or 0,
        actions=dict(sorted(uses.items(), key=lambda count: -count[1])),
    )


def _gathered(begin: Transactions) -> Iterator[Stats]:
    with begin() as database:
        figures = gather(database)
    yield figures


# One at a time, so that a crowd here leaves the other pages their connections and their turn.
Gathered = Annotated[Stats, Depends(_gathered, scope="function", max_concurrency=1)]
