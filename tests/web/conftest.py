import shutil
from collections import defaultdict
from contextlib import ExitStack
from http.cookiejar import DefaultCookiePolicy
from itertools import count

import pytest
from fastapi.testclient import TestClient
from passlib.context import CryptContext
from sqlalchemy.orm import sessionmaker

from fortress.web.accounts import passwords
from fortress.web.app import create_app
from fortress.web.core.jobs import workers
from fortress.web.core.settings import Settings
from fortress.web.moderation.accounts import set_moderator
from fortress.web.startup import prepare_site
from tests.support.people import Person


@pytest.fixture(autouse=True)
def _quick_hashes(monkeypatch):
    cheap = CryptContext(["argon2"], argon2__memory_cost=64, argon2__rounds=1)
    monkeypatch.setattr(passwords, "HASHING", cheap)


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    return prepare_site(Settings(data_dir=tmp_path_factory.mktemp("template"))).database.database


@pytest.fixture(scope="session")
def postgresql_template(postgres_server):
    return prepare_site(Settings(database_url=postgres_server.new_database())).database.database


@pytest.fixture
def settings(database_kind, request, tmp_path):
    """Of a new site. Its database is a copy, since preparing one takes longer than most tests."""
    template = request.getfixturevalue(f"{database_kind}_template")
    if database_kind == "sqlite":
        url = f"sqlite:///{shutil.copy(template, tmp_path)}"
    else:
        url = request.getfixturevalue("postgres_server").new_database(template)
    return Settings(database_url=url, rate_limits="off")


@pytest.fixture(scope="session")
def built_apps():
    """Building one's routes takes longer than most tests do, so they are used again."""
    return defaultdict(create_app)


class _LastingPool(workers.WorkerPool):
    def close(self):
        """It outlasts each site, since a new worker takes seconds to load numba."""


@pytest.fixture(scope="session")
def worker_pool():
    pool = _LastingPool(2)
    yield pool
    workers.WorkerPool.close(pool)


@pytest.fixture
def open_site(settings, built_apps, worker_pool, monkeypatch):
    """The site, on each kind of database. Its client keeps no cookie, so that many can share it."""
    monkeypatch.setattr(workers, "WorkerPool", lambda _: worker_pool)
    opened = count()
    with ExitStack() as sites:

        def open_site(**changes):
            changed = Settings(**{**dict(settings), **changes})
            monkeypatch.setattr("fortress.web.app.Settings", lambda: changed)
            app = built_apps[next(opened)]
            app.middleware_stack = None  # its thread limits belong to one event loop
            client = sites.enter_context(TestClient(app))
            client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
            return client

        yield open_site


@pytest.fixture
def client(open_site):
    return open_site()


@pytest.fixture
def begin(client):
    return sessionmaker(client.app.state.engine).begin


@pytest.fixture
def stranger(client):
    return Person(client)


@pytest.fixture
def ada(stranger):
    return stranger.register("Ada", email="ada@example.org")


@pytest.fixture
def ben(stranger):
    return stranger.register("ben")


@pytest.fixture
def moderator(stranger, begin):
    person = stranger.register("mod")
    with begin() as database:
        set_moderator(database, "mod", True)
    return person


@pytest.fixture(scope="session")
def stateless(tmp_path_factory):
    """The site, for routes that store nothing."""
    with TestClient(
        create_app(Settings(data_dir=tmp_path_factory.mktemp("site"), rate_limits="off"))
    ) as client:
        yield client


@pytest.fixture
def publish(stranger):
    return stranger.publish


@pytest.fixture
def as_owner(client):
    def request(method, receipt, **body):
        url, owner = f"/api/v1/fortresses/{receipt['id']}", f"Bearer {receipt['token']}"
        return client.request(method, url, headers={"Authorization": owner}, json=body)

    return request
