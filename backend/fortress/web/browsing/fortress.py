from dataclasses import asdict
from datetime import timedelta
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sqlalchemy.orm import Session

from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.prose.endings import describe_endings
from fortress.model.prose.sentences import (
    describe_goal,
    describe_machine,
    describe_number,
    describe_scatter,
)
from fortress.model.prose.wording import Wording
from fortress.model.vocabulary import Effect
from fortress.render.svg import draw_entity, draw_start
from fortress.web.core.clock import now
from fortress.web.core.database.transactions import Database
from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.page_cache import allow_caching
from fortress.web.core.http.responses import image_response
from fortress.web.core.pages.rendering import render
from fortress.web.fortresses import queries
from fortress.web.fortresses.routes import Visible
from fortress.web.fortresses.schemas import Details, Summary
from fortress.web.fortresses.tables import Publication
from fortress.web.lineage import reuse
from fortress.web.lineage import service as lineage
from fortress.web.moderation import service as moderation
from fortress.web.reactions import service as reactions
from fortress.web.scores import service as scores
from fortress.web.scores.schemas import Board
from fortress.web.scores.verification import has_leaderboard
from fortress.web.simulations.runs import require_level
from fortress.web.simulations.schemas import LevelNumber
from fortress.web.solutions import verdicts

router = APIRouter(include_in_schema=False)

_JUST_NOW = timedelta(minutes=2)
_NAMED_BORROWERS = 5
_BEST_SCORES = Board(limit=5)


class CastMember(NamedTuple):
    entity: Entity
    picture: Markup
    sentences: list[str]
    source: Summary | None
    borrowers: reuse.Borrowers | None


@router.get("/f/{id}")
def fortress_page(
    request: Request, database: Database, caller: Anyone, publication: Visible
) -> HTMLResponse:
    details = queries.details(database, publication)
    account = caller.account
    allow_caching(request, except_for=publication.visitor)
    owned = queries.owns(caller, publication)
    ranked = has_leaderboard(details.fortress)
    descent = lineage.descent_of(database, publication)
    return render(
        request,
        "browsing/fortress.html",
        details=details,
        data=player_data(details),
        solution=verdicts.find(database, publication, 1),
        owned=owned,
        fresh=owned and now() - details.created_at < _JUST_NOW,
        liked=account is not None and reactions.likes(database, account.serial, publication.serial),
        descent=descent,
        parent=None if descent and descent.is_parent else lineage.parent_of(database, publication),
        goals=_goals(details.fortress),
        setting=_setting(details.fortress),
        scores=scores.leaderboard(database, publication, _BEST_SCORES) if ranked else None,
        case=moderation.case(database, publication) if caller.moderates else None,
        cast=_cast(database, publication),
    )


@router.get("/f/{id}/play")
def play_page(request: Request, database: Database, publication: Visible) -> HTMLResponse:
    details = queries.details(database, publication)
    return render(request, "browsing/play.html", details=details, data=player_data(details))


@router.get("/f/{id}/map.svg")
def starting_map(publication: Visible, level: LevelNumber = 1, view: bool = False) -> Response:
    require_level(publication.definition, level)
    picture = draw_start(publication.definition, level=level, view=view)
    return image_response(picture, "image/svg+xml")


def player_data(details: Details) -> dict[str, object]:
    return {"fortress": asdict(details.fortress), "id": details.id}


def _goals(fortress: Fortress) -> dict[str, str]:
    """By its goals, and by its rules."""
    sides = ("Win", fortress.win, Effect.WINS), ("Lose", fortress.lose, Effect.LOSES)
    goals = {}
    for title, goal, effect in sides:
        ways = describe_goal(goal, fortress.labels()), *describe_endings(fortress, effect)
        if any(ways):
            goals[title] = ", or when ".join(filter(None, ways))
    return goals


def _setting(fortress: Fortress) -> list[str]:
    """Its numbers, and whom it scatters, in sentences."""
    wording = Wording(fortress.labels())
    return [
        *(describe_number(number, wording) for number in fortress.numbers),
        *(describe_scatter(line, wording) for line in fortress.scatter),
    ]


def _cast(database: Session, publication: Publication) -> list[CastMember]:
    fortress = publication.definition
    colours = fortress.colours()
    labels = fortress.labels()
    sources = reuse.sources_of(database, publication)
    borrowers = reuse.first_borrowers(database, publication, _NAMED_BORROWERS)
    return [
        CastMember(
            entity,
            Markup(draw_entity(entity, colours[entity.glyph], fortress.palette)),
            describe_machine(entity, labels),
            sources.get(number),
            borrowers.get(number),
        )
        for number, entity in enumerate(fortress.entities)
    ]
