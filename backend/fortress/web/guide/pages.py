from dataclasses import asdict
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.examples import FOLDER
from fortress.model.vocabulary import ACTIONS, CHOICES, CONDITIONS, GOALS, VALUES
from fortress.text import load
from fortress.web.core.http.headers import style_nonce
from fortress.web.core.pages.rendering import render
from fortress.web.studio.pages import GRAMMAR, STARTER

router = APIRouter(include_in_schema=False)

FORTRESSES = {
    "pond": STARTER,
    **{path.stem: load(path) for path in sorted(Path(__file__).parent.glob("*.txt"))},
    **{stem: load(FOLDER / f"{stem}.txt") for stem in ("guard-dog", "castle-thief")},
}
_DATA = {"fortresses": {name: asdict(one) for name, one in FORTRESSES.items()}, "grammar": GRAMMAR}
_WORDS = {"Actions": ACTIONS, "Conditions": CONDITIONS, "Values": VALUES, "Goals": GOALS}


@router.get("/guide")
def guide(request: Request) -> HTMLResponse:
    return render(
        request,
        "guide/guide.html",
        data=_DATA,
        words=_WORDS,
        choices=CHOICES,
        nonce=style_nonce(request),
    )
