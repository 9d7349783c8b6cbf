"""What happens once before any process serves: migrations, then the examples."""

from pathlib import Path

from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy import URL
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session

from fortress.examples import load_examples
from fortress.web.core.assets import MANIFEST
from fortress.web.core.database import create_engine
from fortress.web.core.migrations import MigrationError, migrated
from fortress.web.core.settings import Settings
from fortress.web.fortresses.examples import update_examples

_BACKENDS = "sqlite", "postgresql"
_URL_HELP = "FORTRESS_DATABASE_URL must look like postgresql://user:password@host/database"


class StartupError(Exception):
    """The site cannot start, for a reason that its operator can mend."""


def prepare_site(settings: Settings | None = None, *, create: bool = True) -> Settings:
    """Returns the settings that it used. Without `create`, a SQLite file must be there."""
    settings = settings or _read_settings()
    if not MANIFEST.is_file():
        raise StartupError(
            "the pages' scripts are not built: run uv sync --reinstall-package amorphous-fortress"
        )
    url = _database_url(settings)
    if not create and url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise StartupError(
            f"there is no site at {url.database}:"
            " set FORTRESS_DATA_DIR or FORTRESS_DATABASE_URL as for fortress serve"
        )
    try:
        if settings.database_url is None:
            settings.data_dir.expanduser().mkdir(parents=True, exist_ok=True)
        _prepare_database(url)
    except (OSError, ImportError, ArgumentError, DBAPIError) as failure:
        cause = failure.orig if isinstance(failure, DBAPIError) else failure
        raise StartupError(f"cannot open the database {url}: {cause}") from failure
    except CommandError as failure:
        message = f"the database {url} was written by a newer version of this program: {failure}"
        raise StartupError(message) from failure
    except MigrationError as failure:
        message = f"the database {url} cannot be upgraded, and is unchanged: {failure}"
        raise StartupError(message) from failure
    return settings


def _read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as failure:
        # Without the value, which may hold a password.
        first = failure.errors()[0]
        raise StartupError(f"FORTRESS_{str(first['loc'][0]).upper()}: {first['msg']}") from None


def _database_url(settings: Settings) -> URL:
    try:
        url = settings.database
    except (ArgumentError, ValueError) as failure:
        raise StartupError(_URL_HELP) from failure
    backend = url.get_backend_name()
    if backend not in _BACKENDS or (backend == "sqlite" and url.database in (None, "", ":memory:")):
        raise StartupError(f"{_URL_HELP} or sqlite:///file")
    return url


def _prepare_database(url: URL) -> None:
    engine = create_engine(url)
    try:
        with migrated(engine) as connection, Session(connection) as database:
            update_examples(database, load_examples())
    finally:
        engine.dispose()
