"""The `fortress` command, with a route that does nothing, to measure the others against."""

from fastapi import FastAPI, Response

from fortress.cli import main
from fortress.web import app as site

_create_app = site.create_app


async def _empty() -> Response:
    return Response()


def _create_with_empty_route() -> FastAPI:
    app = _create_app()
    app.get("/empty")(_empty)
    app.router.routes.insert(0, app.router.routes.pop())  # so that it is found at the first try
    return app


if __name__ == "__main__":
    site.create_app = _create_with_empty_route  # type: ignore[assignment]
    main()
