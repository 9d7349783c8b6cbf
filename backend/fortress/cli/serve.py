import gc
import math
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

from fortress.cli.site import open_site

if TYPE_CHECKING:
    from fastapi import FastAPI

STOPPING_SECONDS = 5  # for which requests in progress may go on; Docker waits 10
# Python's 700 would search the caches again and again, for a page's objects that are freed anyway.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="The number of server processes.")] = 1,
) -> None:
    """Bring the database and the examples up to date, then serve the site."""
    with _without_garbage_collection():
        import uvicorn

        from fortress.web.core.jobs.cores import usable_cores
        from fortress.web.core.logs import log_config
        from fortress.web.core.settings import Settings

        with open_site(create=True):
            pass  # once, before any process serves
        if workers == 1:
            import_module("fortress.web.app")
    settings = Settings()
    if settings.worker_processes is None:  # the server processes share the cores
        os.environ["FORTRESS_WORKER_PROCESSES"] = str(math.ceil(usable_cores() / workers))
    uvicorn.run(
        f"{__name__}:{create_served_app.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_config=log_config(settings.log_format),
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )


def create_served_app() -> "FastAPI":
    """In each server process. One of several stops if the process that started them is killed."""
    from fortress.web.app import create_app
    from fortress.web.core.jobs.orphans import when_orphaned

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    when_orphaned(lambda: signal.raise_signal(signal.SIGTERM))
    return create_app()


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Imports make a great many objects that last, and searching them again and again is slow."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
