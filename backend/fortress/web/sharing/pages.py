from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from fortress.render.png import draw_preview
from fortress.web.browsing.fortress import render_player
from fortress.web.core.http.headers import allow_framing
from fortress.web.core.http.responses import image_response
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.pages.assets import font_file
from fortress.web.fortresses.routes import FortressId, Pinned, VisibleSnapshot
from fortress.web.fortresses.snapshots import Snapshot, parse_definition
from fortress.web.sharing.offline import offline_file

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/preview.png")
async def preview(steps: InSteps, snapshot: VisibleSnapshot) -> Response:
    return image_response(await steps.chores.run(_preview, snapshot.row["definition"]), "image/png")


@router.get("/f/{id}/embed")
def embed_page(request: Request, fortress_id: FortressId, revision: Pinned = None) -> HTMLResponse:
    page = render_player(request, "sharing/embed.html", fortress_id, revision)
    allow_framing(request)
    return page


@router.get("/f/{id}/offline.html")
async def offline_page(steps: InSteps, snapshot: VisibleSnapshot) -> HTMLResponse:
    return await steps.chores.run(_offline_page, snapshot)


def _preview(definition: str) -> bytes:
    world = parse_definition(definition)
    return draw_preview(world, font_file(world.font))


def _offline_page(snapshot: Snapshot) -> HTMLResponse:
    details = snapshot.details()
    return offline_file(details.fortress, details.author)
