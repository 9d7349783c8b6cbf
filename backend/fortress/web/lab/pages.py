from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from fortress.lab import settings
from fortress.web.core.pages.rendering import render

router = APIRouter(prefix="/lab", include_in_schema=False)


def _form(model: type[BaseModel]) -> list[dict[str, object]]:
    """Its plain fields, each with its name and what JSON Schema says of it."""
    fields = model.model_json_schema()["properties"].items()
    return [{"name": name, **field} for name, field in fields if field["type"] != "array"]


def _data(setup: settings.AnySetup, **forms: type[BaseModel]) -> dict[str, object]:
    return {
        "usual": setup.model_dump(),
        "most_steps": settings.MOST_STEPS,
        "forms": {name: _form(model) for name, model in forms.items()},
    }


_TAG = _data(settings.TagSetup(seed="1"), settings=settings.TagSettings)
_CREATURES = _data(
    settings.CreaturesSetup(seed="9"),  # a species that thrives early, and is easy to see
    settings=settings.CreaturesSettings,
    habitat=settings.Habitat,
    barrier=settings.Barrier,
) | {
    "usual_habitat": settings.Habitat().model_dump(),
    "most_barriers": settings.MOST_BARRIERS,
    "most_changes": settings.MOST_CHANGES,
}


@router.get("")
def lab(request: Request) -> HTMLResponse:
    return render(request, "lab/lab.html")


@router.get("/tag")
def tag(request: Request) -> HTMLResponse:
    return render(request, "lab/ecosystem.html", ecosystem="tag", data=_TAG)


@router.get("/creatures")
def creatures(request: Request) -> HTMLResponse:
    return render(request, "lab/ecosystem.html", ecosystem="creatures", data=_CREATURES)
