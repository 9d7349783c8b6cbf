"""Renders Jinja2 templates. "studio/x.html" is the file x.html in web/studio/templates."""

import re
from pathlib import Path
from urllib.parse import quote

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from fortress.web.core.assets import bundle

_FOLDERS = Path(__file__).parents[1].glob("*/templates")

_environment = Environment(
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _FOLDERS}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals["bundle"] = bundle


def render(template: str, **context: object) -> HTMLResponse:
    return HTMLResponse(_environment.get_template(template).render(context))


def attachment(name: str, extension: str) -> dict[str, str]:
    """The headers that make an answer a file to save, named after any text."""
    stem = "-".join(re.findall(r"\w+", name)) or "fortress"
    return {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}",
        "X-Content-Type-Options": "nosniff",
    }
