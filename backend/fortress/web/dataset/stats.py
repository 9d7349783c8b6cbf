"""The figures of the paper's study, for this site's gallery."""

from pydantic import BaseModel, Field
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from fortress.model.vocabulary import ACTIONS
from fortress.web.fortresses.lists import IN_THE_GALLERY
from fortress.web.fortresses.tables import ActionUse, Publication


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
    totals = select(
        func.count().label("fortresses"),
        func.count().filter(Publication.playable).label("games"),
        func.count(Publication.author_serial.distinct()).label("authors"),
        func.sum(Publication.plays).label("plays"),
        func.sum(func.json_array_length(Publication.entity_names)).label("entities"),
        func.sum(Publication.nodes).label("nodes"),
        func.count(Publication.parent_serial).label("remixes"),
        func.max(Publication.generation).label("deepest_lineage"),
    ).where(IN_THE_GALLERY)
    figures = {
        name: value or 0 for name, value in database.execute(totals).mappings().one().items()
    }
    uses = (
        select(ActionUse.action, func.sum(ActionUse.uses)).join(Publication).where(IN_THE_GALLERY)
    )
    counts = dict.fromkeys(ACTIONS, 0)
    counts.update(
        (action, count) for action, count in database.execute(uses.group_by(ActionUse.action))
    )
    return Stats(
        **figures,
        share_remixed=figures["remixes"] / (figures["fortresses"] or 1),
        actions=dict(sorted(counts.items(), key=lambda count: -count[1])),
    )
