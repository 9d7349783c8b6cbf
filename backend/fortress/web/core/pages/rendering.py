"""Renders Jinja2 templates. "studio/x.html" is the file x.html in web/studio/templates."""

import pickle
from collections.abc import MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from fortress.model.prose.sentences import counted
from fortress.web.core.caches import cached_by_content, twice_its_size
from fortress.web.core.http.callers import caller_of
from fortress.web.core.http.compression import encode
from fortress.web.core.pages.assets import bundle
from fortress.web.core.settings import base_url_of

_FOLDERS = Path(__file__).parents[2].glob("*/templates")


class _Environment(Environment):
    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is slow to copy, which each template, import and include does."""
        return {**self.globals, **(own or {})}


_environment = _Environment(
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _FOLDERS}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals["bundle"] = bundle
_environment.globals["remembered"] = lru_cache(256, typed=True)  # for a macro with plain arguments
_environment.filters["counted"] = counted
_environment.filters["thousands"] = "{:,}".format
_environment.filters["data_attributes"] = lambda values: {
    f"data-{name.replace('_', '-')}": value for name, value in values.items()
}


class Part(Markup):
    """Escaping copies even safe markup, so put a large one in a page with `autoescape false`."""

    def __str__(self) -> str:
        return self


def render_to_string(template: str, **context: object) -> str:
    return _environment.get_template(template).render(context)


def render_part(template: str, **context: object) -> Markup:
    """For a cache. Put it in a page outside any macro, and it is also compressed only once."""
    return Part(render_to_string(template, **context))


def _pickled(template: str, **context: object) -> bytes:
    return pickle.dumps((template, context))


@cached_by_content(8, twice_its_size, _pickled)
def render_cached(template: str, **context: object) -> Markup:
    """A part that is rendered again only for another context, which must be small, plain data."""
    return render_part(template, **context)


def render(request: Request, template: str, **context: object) -> HTMLResponse:
    known = {
        "account": caller_of(request).account,
        "base_url": base_url_of(request),
        "here": quote(request.scope["path"]),
    }
    body, headers = encode(request, _environment.get_template(template).generate(known | context))
    # No shared cache may keep it. Nor may Back show a user's pages to the next at that computer.
    keeping = "no-store" if known["account"] else "private, no-cache"
    return HTMLResponse(body, headers=headers | {"Cache-Control": keeping})
