import gc
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from scripts.local_postgres import find_postgres, running_postgres
from tests.support.mail import mail_server
from tests.support.requirements import ROOT, missing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_xdist_setupnodes():
    """Importing the stepper compiles it, which the workers would otherwise all do at once."""
    subprocess.run([sys.executable, "-c", "import fortress.engine.kernel.stepper"], check=True)


def _uses_browser(item):
    return item.path.is_relative_to(ROOT / "tests/e2e")


def _is_slow_by_default(item):
    if _uses_browser(item) and not item.get_closest_marker("journey"):
        return True
    kind = item.callspec.params.get("database_kind") if hasattr(item, "callspec") else None
    return kind == "postgresql" and not item.get_closest_marker("both_databases")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in filter(_is_slow_by_default, items):
        item.add_marker(pytest.mark.slow)
    yield
    # Playwright leaves an event loop running, and no later test could start its own.
    items.sort(key=_uses_browser)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk through all that has been imported


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres(find_postgres() or missing("PostgreSQL", "the tests on it")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def database_url(database_kind, request, tmp_path):
    """An empty database of each kind."""
    if database_kind == "sqlite":
        return f"sqlite:///{tmp_path}/fortress.db"
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def inbox():
    with mail_server() as inbox:
        yield inbox
