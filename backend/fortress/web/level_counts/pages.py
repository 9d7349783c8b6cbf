from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.web.core.pages.rendering import render
from fortress.web.fortresses.definitions import Definition, description_of
from fortress.web.level_counts import service
from fortress.web.level_counts.routes import OwnedRow

router = APIRouter(include_in_schema=False)


@router.get("/f/{id}/level-counts")
def level_counts_page(request: Request, row: OwnedRow) -> HTMLResponse:
    game = Definition.of(request, row)
    tallies = service.tallies(row, game)
    return render(
        request,
        "level_counts/counts.html",
        details=row,
        levels=description_of(game).levels,
        tallies=tallies,
        others_by_level={
            level: [one for one in tallies.others if one.level == level]
            for level in {one.level for one in tallies.others}
        },
    )
