import pytest
from hypothesis import HealthCheck, settings

from scripts.local_postgres import find_postgres, running_postgres
from tests.support.mail import mail_server
from tests.support.requirements import missing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres(find_postgres() or missing("PostgreSQL", "the tests on it")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/fortress.db"
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def inbox():
    with mail_server() as inbox:
        yield inbox
