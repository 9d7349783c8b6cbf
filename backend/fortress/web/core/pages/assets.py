"""The files that Vite builds: serving them, and finding those that a page needs."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cachetools.func import ttl_cache
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC_FOLDER = Path(__file__).parents[2] / "static"
STATIC_URL = "/static"
MANIFEST = STATIC_FOLDER / "manifest.json"

# Not Python's mimetypes, which believes the machine: some Windows registries call .js plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Bundle(NamedTuple):
    url: str
    preloads: tuple[str, ...]
    styles: tuple[str, ...]


class HashedFiles(StaticFiles):
    """Each file's name holds a hash of its content, so a browser may keep it for ever."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        if isinstance(response, FileResponse):
            kind = MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")
            response.headers["Content-Type"] = kind
        return response


@ttl_cache(ttl=1)  # so that a rebuild shows, though few requests look for one
def bundle(source: str) -> Bundle:
    """What was built from a file under frontend/src."""
    manifest = _read_manifest(MANIFEST.stat().st_mtime_ns)
    names = [f"src/{source}"]
    for name in names:  # grows as it goes, to take in the imports of imports
        names += [other for other in manifest[name].get("imports", []) if other not in names]
    entry, *imports = (f"{STATIC_URL}/{manifest[name]['file']}" for name in names)
    styles = [
        f"{STATIC_URL}/{css}" for name in names[::-1] for css in manifest[name].get("css", [])
    ]
    return Bundle(entry, tuple(imports), tuple(styles))


def font_file(font: str) -> Path:
    """The Latin letters of one of the board's fonts."""
    source = f"node_modules/@fontsource/{font}/files/{font}-latin-400-normal.woff"
    return STATIC_FOLDER / str(_read_manifest(MANIFEST.stat().st_mtime_ns)[source]["file"])


@cache
def _read_manifest(_modified: int) -> dict[str, dict[str, Any]]:
    """Keyed by its time, so that a rebuild shows without a restart."""
    return dict(json.loads(MANIFEST.read_bytes()))
