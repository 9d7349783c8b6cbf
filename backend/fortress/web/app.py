"""Puts the features together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from fortress.web.compiler import routes as compiler_routes
from fortress.web.core import health
from fortress.web.core.assets import STATIC_FOLDER, STATIC_URL, HashedFiles
from fortress.web.core.body_limit import BodyLimit
from fortress.web.core.database import create_engine
from fortress.web.core.problems import (
    API_PREFIX,
    PROBLEM_RESPONSES,
    correct_problem_types,
    install_handlers,
)
from fortress.web.core.settings import Settings
from fortress.web.fortresses import pages as fortress_pages
from fortress.web.fortresses import routes as fortress_routes
from fortress.web.sharing import pages as sharing_pages
from fortress.web.sharing import routes as sharing_routes
from fortress.web.simulations import routes as simulation_routes
from fortress.web.solutions import routes as solution_routes
from fortress.web.studio import pages as studio_pages
from fortress.web.studio import routes as studio_routes

_API_FEATURES = (
    compiler_routes,
    simulation_routes,
    solution_routes,
    fortress_routes,
    sharing_routes,
    studio_routes,
)


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        correct_problem_types(description)
        return description


def create_app(settings: Settings | None = None) -> FastAPI:
    """The site, over a database that `startup.prepare_site` has brought up to date."""

    @asynccontextmanager
    async def connect(app: FastAPI) -> AsyncIterator[None]:
        app.state.settings = settings or Settings()
        app.state.engine = create_engine(app.state.settings.database)
        yield
        app.state.engine.dispose()

    app = _App(
        title="Amorphous Fortress",
        version=version("amorphous-fortress"),
        openapi_url=f"{API_PREFIX}/openapi.json",
        # Both of these pages would load their scripts from a third party.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        responses=PROBLEM_RESPONSES,
        lifespan=connect,
    )
    api = APIRouter(prefix=API_PREFIX)
    for feature in _API_FEATURES:
        api.include_router(feature.router)
    app.include_router(api)
    for feature in (health, fortress_pages, sharing_pages, studio_pages):
        app.include_router(feature.router)
    app.mount(STATIC_URL, HashedFiles(directory=STATIC_FOLDER, check_dir=False))
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    install_handlers(app)
    return app
