"""Renders Jinja2 templates. "studio/x.html" is the file x.html in web/studio/templates."""

from pathlib import Path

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
