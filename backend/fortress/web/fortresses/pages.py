from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from fortress.model.fortress import Entity, Fortress
from fortress.model.sentences import describe_goal, describe_machine
from fortress.render.svg import draw_entity, draw_start
from fortress.web.core.database import Database
from fortress.web.core.pages import render
from fortress.web.core.settings import BaseUrl
from fortress.web.fortresses import lineage, queries
from fortress.web.fortresses.routes import Named
from fortress.web.fortresses.schemas import Details, Search

router = APIRouter(include_in_schema=False)

_JUST_NOW = timedelta(minutes=2)
PICTURE_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": "default-src 'none'",
}


class Portrait(NamedTuple):
    entity: Entity
    picture: Markup
    sentences: list[str]


@router.get("/")
def gallery(database: Database, wanted: Annotated[Search, Query()]) -> HTMLResponse:
    page = queries.search(database, wanted)
    return render("fortresses/gallery.html", page=page, wanted=wanted)


@router.get("/f/{id}")
def fortress_page(database: Database, publication: Named, base_url: BaseUrl) -> HTMLResponse:
    details = queries.details(database, publication)
    return render(
        "fortresses/fortress.html",
        details=details,
        base_url=base_url,
        solution=publication.solution,
        fresh=not publication.example and datetime.now(UTC) - details.created_at < _JUST_NOW,
        parent=lineage.parent_of(database, publication),
        goals=_goals(details.fortress),
        cast=_portraits(details.fortress),
    )


@router.get("/f/{id}/play")
def play_page(database: Database, publication: Named, base_url: BaseUrl) -> HTMLResponse:
    details = queries.details(database, publication)
    data = player_data(details)
    return render("fortresses/play.html", details=details, base_url=base_url, data=data)


@router.get("/f/{id}/map.svg")
def starting_map(publication: Named) -> Response:
    picture = draw_start(publication.definition)
    return Response(picture, headers=PICTURE_HEADERS, media_type="image/svg+xml")


def player_data(details: Details) -> dict[str, object]:
    return {"fortress": asdict(details.fortress), "id": details.id}


def _goals(fortress: Fortress) -> dict[str, str]:
    goals = {"Win": fortress.win, "Lose": fortress.lose}
    return {title: describe_goal(goal, fortress.labels()) for title, goal in goals.items() if goal}


def _portraits(fortress: Fortress) -> list[Portrait]:
    colours, labels = fortress.colours(), fortress.labels()
    return [
        Portrait(
            entity,
            Markup(draw_entity(entity, colours[entity.glyph])),
            describe_machine(entity, labels),
        )
        for entity in fortress.entities
    ]
