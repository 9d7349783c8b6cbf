"""The player in one file, with a fortress or an atlas of them."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import asdict, replace

from fastapi.responses import HTMLResponse
from markupsafe import Markup

from fortress.engine.inputs import Run
from fortress.model.fortress import Fortress
from fortress.web.core.http.responses import attachment
from fortress.web.core.pages.assets import STATIC_FOLDER
from fortress.web.core.pages.rendering import render_to_string
from fortress.web.fortresses.revisions import UNTITLED

_BUILT = STATIC_FOLDER / "offline"


def offline_file(fortress: Fortress, author: str | None) -> HTMLResponse:
    name = fortress.name or UNTITLED
    # The parent may be unlisted, and this file is made to be passed around.
    data = {"fortress": asdict(replace(fortress, parent=""))}
    return HTMLResponse(_page(name, author, data), headers=attachment(name, "html"))


def notebook_page(fortress: Fortress, run: Run, tick: int | None) -> str:
    played = {**asdict(run), "keys": [*(run.keys or "")]}
    data = {"fortress": asdict(replace(fortress, parent="")), "run": played, "tick": tick}
    return _page(fortress.name or UNTITLED, None, data)


def atlas_page(atlas: Mapping[str, object]) -> str:
    return _page("An atlas of elites", None, {"atlas": atlas})


def _page(name: str, author: str | None, data: Mapping[str, object]) -> str:
    return render_to_string(
        "sharing/offline.html",
        name=name,
        author=author,
        data=data,
        styles=Markup((_BUILT / "player.css").read_text(encoding="utf-8")),
        # As an address, since a script's own text could hold what ends a script element.
        script=b64encode((_BUILT / "player.js").read_bytes()).decode(),
    )
