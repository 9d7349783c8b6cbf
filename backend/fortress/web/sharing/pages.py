from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from fortress.render.png import draw_preview
from fortress.web.core.assets import font_file
from fortress.web.core.database import Database
from fortress.web.core.pages import render
from fortress.web.core.settings import BaseUrl
from fortress.web.fortresses import queries
from fortress.web.fortresses.pages import PICTURE_HEADERS, player_data
from fortress.web.fortresses.routes import Named
from fortress.web.sharing.offline import offline_file

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/preview.png")
def preview(publication: Named) -> Response:
    world = publication.definition
    picture = draw_preview(world, font_file(world.font))
    return Response(picture, headers=PICTURE_HEADERS, media_type="image/png")


@router.get("/f/{id}/embed")
def embed_page(database: Database, publication: Named, base_url: BaseUrl) -> HTMLResponse:
    details = queries.details(database, publication)
    data = player_data(details)
    return render("sharing/embed.html", details=details, base_url=base_url, data=data)


@router.get("/f/{id}/offline.html")
def offline_page(database: Database, publication: Named) -> HTMLResponse:
    details = queries.details(database, publication)
    return offline_file(details.fortress, details.author)
