from dataclasses import asdict
from pathlib import Path
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fortress.examples import FOLDER
from fortress.model.vocabulary import ACTIONS, CHOICES, CONDITIONS, GOALS, VALUES
from fortress.text import load
from fortress.web.core.http.headers import style_nonce
from fortress.web.core.pages.rendering import render
from fortress.web.studio.pages import GRAMMAR, STARTER

router = APIRouter(include_in_schema=False)

# By their fortresses, each as the parts of a link.
EXPERIMENTS = {
    "boom-and-bust": {
        "vary": ["regrowth.10,20,30,40,50,60"],
        "ticks": ["400"],
        "measure": ["count W", "count s"],
    },
    "epidemic": {
        "vary": ["percent_vaccinated.0,15,30,45,60,75,90"],
        "ticks": ["200"],
        "measure": ["cases", "most_ill_at_once"],
    },
    "moths": {
        "vary": ["soot.0,50,100", "eyesight.0,70"],
        "ticks": ["300"],
        "measure": ["percent_dark"],
        "at": ["2.0"],
    },
}
_DESIGNS = {
    stem: urlencode({"seeds": ["30"], **parts, "experiment": ["1"]}, doseq=True)
    for stem, parts in EXPERIMENTS.items()
}
FORTRESSES = {
    "pond": STARTER,
    **{path.stem: load(path) for path in sorted(Path(__file__).parent.glob("*.txt"))},
    **{stem: load(FOLDER / f"{stem}.txt") for stem in ("guard-dog", "castle-thief")},
    **{stem: load(FOLDER / f"models/{stem}.txt") for stem in EXPERIMENTS},
}
_DATA = {"fortresses": {name: asdict(one) for name, one in FORTRESSES.items()}, "grammar": GRAMMAR}
_WORDS = {"Actions": ACTIONS, "Conditions": CONDITIONS, "Values": VALUES, "Goals": GOALS}


@router.get("/guide")
def guide(request: Request) -> HTMLResponse:
    return render(
        request,
        "guide/guide.html",
        data=_DATA,
        designs=_DESIGNS,
        words=_WORDS,
        choices=CHOICES,
        nonce=style_nonce(request),
    )
