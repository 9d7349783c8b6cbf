"""Puts the features together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from fortress.web.accounts import pages as account_pages
from fortress.web.accounts import routes as account_routes
from fortress.web.accounts.identify import Identify
from fortress.web.backpack import pages as backpack_pages
from fortress.web.backpack import routes as backpack_routes
from fortress.web.browsing import fortress as fortress_pages
from fortress.web.browsing import gallery, pictures, profiles
from fortress.web.comments import pages as comment_pages
from fortress.web.comments import routes as comment_routes
from fortress.web.compiler import routes as compiler_routes
from fortress.web.core.database.engines import create_engine, create_reading_engine
from fortress.web.core.database.reading import Reader
from fortress.web.core.database.short_work import ShortWork
from fortress.web.core.http import compression, health
from fortress.web.core.http.body_limit import BodyLimit
from fortress.web.core.http.head import HeadAsGet
from fortress.web.core.http.headers import SecurityHeaders
from fortress.web.core.http.problems import (
    API_PREFIX,
    PROBLEM_RESPONSES,
    correct_problem_types,
    install_handlers,
)
from fortress.web.core.http.request_log import RequestLog
from fortress.web.core.jobs import waits
from fortress.web.core.jobs.chores import new_chore_pool
from fortress.web.core.jobs.retries import RetryAfterChores
from fortress.web.core.pages.assets import STATIC_FOLDER, STATIC_URL, HashedFiles
from fortress.web.core.rate_limits.limiter import Limiter
from fortress.web.core.settings import Settings
from fortress.web.dataset import pages as dataset_pages
from fortress.web.dataset import routes as dataset_routes
from fortress.web.drafts import routes as draft_routes
from fortress.web.fortresses import routes as fortress_routes
from fortress.web.guide import pages as guide_pages
from fortress.web.inbox import pages as inbox_pages
from fortress.web.inbox import routes as inbox_routes
from fortress.web.lab import pages as lab_pages
from fortress.web.lab import routes as lab_routes
from fortress.web.level_counts import pages as level_count_pages
from fortress.web.level_counts import routes as level_count_routes
from fortress.web.lineage import pages as lineage_pages
from fortress.web.lineage import routes as lineage_routes
from fortress.web.moderation import pages as moderation_pages
from fortress.web.moderation import routes as moderation_routes
from fortress.web.partner import routes as partner_routes
from fortress.web.privacy import pages as privacy_pages
from fortress.web.privacy import routes as privacy_routes
from fortress.web.purging import keep_purging
from fortress.web.reactions import routes as reaction_routes
from fortress.web.reference import pages as reference_pages
from fortress.web.scores import pages as score_pages
from fortress.web.scores import routes as score_routes
from fortress.web.sharing import pages as sharing_pages
from fortress.web.sharing import routes as sharing_routes
from fortress.web.simulations import routes as simulation_routes
from fortress.web.solutions import routes as solution_routes
from fortress.web.sprites import routes as sprite_routes
from fortress.web.studio import pages as studio_pages
from fortress.web.studio import routes as studio_routes
from fortress.web.updates import pages as update_pages
from fortress.web.updates import routes as update_routes

# Routes are tried in order, so those that are asked for most come first.
_BUSIEST_PAGES = gallery, fortress_pages, pictures
_API_FEATURES = (
    fortress_routes,
    reaction_routes,
    draft_routes,
    compiler_routes,
    simulation_routes,
    solution_routes,
    studio_routes,
    partner_routes,
    sprite_routes,
    lab_routes,
    sharing_routes,
    update_routes,
    lineage_routes,
    level_count_routes,
    score_routes,
    comment_routes,
    inbox_routes,
    account_routes,
    profiles,
    privacy_routes,
    backpack_routes,
    moderation_routes,
    dataset_routes,
)
_PAGE_FEATURES = (
    lineage_pages,
    score_pages,
    comment_pages,
    inbox_pages,
    update_pages,
    level_count_pages,
    sharing_pages,
    studio_pages,
    lab_pages,
    guide_pages,
    account_pages,
    privacy_pages,
    backpack_pages,
    moderation_pages,
    dataset_pages,
    reference_pages,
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
        url = app.state.settings.database
        app.state.engine = create_engine(url)
        app.state.reader = Reader(create_reading_engine(url))
        app.state.short_work = ShortWork(url, app.state.engine, app.state.reader)
        app.state.limiter = Limiter(app.state.settings.rate_limits)
        app.state.chore_pool = new_chore_pool()
        async with keep_purging(app):
            yield
        app.state.chore_pool.close()
        await app.state.short_work.close()
        app.state.engine.dispose()
        app.state.reader.engine.dispose()

    app = _App(
        title="Amorphous Fortress",
        version=version("amorphous-fortress"),
        openapi_url=f"{API_PREFIX}/openapi.json",
        # Both would load their scripts from a third party, so /docs is our own.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        responses=PROBLEM_RESPONSES,
        lifespan=connect,
    )
    for feature in _BUSIEST_PAGES:
        app.include_router(feature.router)
    for feature in _API_FEATURES:  # a router around them all would be searched twice
        app.include_router(feature.router, prefix=API_PREFIX)
    for feature in (health, *_PAGE_FEATURES):
        app.include_router(feature.router)
    app.mount(STATIC_URL, HashedFiles(directory=STATIC_FOLDER, check_dir=False))
    # From the innermost out.
    app.add_middleware(RetryAfterChores)
    app.add_middleware(waits.WaitNotices)
    app.add_middleware(Identify)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=compression.LEVEL)
    app.add_middleware(SecurityHeaders)
    app.add_middleware(HeadAsGet)
    app.add_middleware(RequestLog)
    install_handlers(app)
    return app
