import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated

import typer

from fortress.cli.site import open_site


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="The number of server processes.")] = 1,
) -> None:
    """Bring the database and the examples up to date, then serve the site."""
    with _without_garbage_collection():
        import uvicorn

        from fortress.web.core.logs import log_config
        from fortress.web.core.settings import Settings

        with open_site(create=True):
            pass  # once, before any process serves
        if workers == 1:
            import_module("fortress.web.app")
    uvicorn.run(
        "fortress.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_config=log_config(Settings().log_format),
        access_log=False,
        server_header=False,
    )


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Imports make a great many objects that last, and searching them again and again is slow."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
