"""A fortress as a notebook shows it."""

from base64 import b64encode
from html import escape

from fortress.model.checks.validation import find_errors
from fortress.model.fortress import Fortress
from fortress.render.svg import draw_start

_LARGEST_CELL = 24  # pixels
_LARGEST_SIDE = 400


def map_in_html(world: Fortress) -> str | None:
    """As an image, since the ids in two inline pictures would clash."""
    if not world.map or any(find_errors(world)):
        return None
    picture = b64encode(draw_start(world).encode()).decode()
    cell = min(_LARGEST_CELL, _LARGEST_SIDE // max(world.width, world.height))
    return (
        f'<img src="data:image/svg+xml;base64,{picture}" width="{cell * world.width}"'
        f' alt="The starting map"><br><code>{escape(repr(world))}</code>'
    )
