"""A fortress and its player in one file."""

from base64 import b64encode
from dataclasses import asdict, replace

from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from fortress.model.fortress import Fortress
from fortress.web.core.assets import STATIC_FOLDER
from fortress.web.core.pages import attachment, render
from fortress.web.fortresses.care import UNTITLED

_BUILT = STATIC_FOLDER / "offline"


def offline_file(request: Request, fortress: Fortress, author: str | None) -> HTMLResponse:
    name = fortress.name or UNTITLED
    page = render(
        request,
        "sharing/offline.html",
        name=name,
        author=author,
        # The parent may be unlisted, and this file is made to be passed around.
        data={"fortress": asdict(replace(fortress, parent="")), "id": None},
        styles=Markup((_BUILT / "player.css").read_text(encoding="utf-8")),
        # As an address, since a script's own text could hold what ends a script element.
        script=b64encode((_BUILT / "player.js").read_bytes()).decode(),
    )
    page.headers.update(attachment(name, "html"))
    return page
