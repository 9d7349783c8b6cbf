import pytest
from sqlalchemy import make_url, select
from sqlalchemy.exc import OperationalError

from fortress.web.core.database import postgresql
from fortress.web.core.database.engines import create_engine


@pytest.fixture
def engine_of(postgres_server, request):
    def engine_of(options="", **kind):
        engine = create_engine(make_url(postgres_server.new_database() + options), **kind)
        request.addfinalizer(engine.dispose)
        return engine

    return engine_of


@pytest.mark.parametrize(("options", "seconds"), [("", "3"), ("&connect_timeout=20", "20")])
def test_the_address_may_say_how_long_to_wait_for_a_connection(engine_of, options, seconds):
    with engine_of(options).connect() as connection:
        used = connection.connection.driver_connection.info.get_parameters()
    assert used["connect_timeout"] == seconds


def test_a_transaction_under_way_gives_up_on_a_silent_server(
    engine_of, postgres_server, monkeypatch
):
    engine = engine_of()
    with engine.connect() as connection, monkeypatch.context() as hurried:
        connection.execute(select(1))
        hurried.setattr(postgresql, "_STATEMENT_SECONDS", 0.2)
        with postgres_server.suspended(), pytest.raises(OperationalError, match="silent"):
            connection.execute(select(2))
    with engine.connect() as connection:
        assert connection.scalar(select(3)) == 3


def test_a_migration_may_take_as_long_as_it_needs(engine_of, monkeypatch):
    monkeypatch.setattr(postgresql, "_STATEMENT_SECONDS", 0)
    with engine_of(long_statements=True).connect() as connection:
        assert connection.exec_driver_sql("SELECT 1, pg_sleep(0.3)").scalar() == 1
