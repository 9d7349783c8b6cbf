"""What happens once before any process serves: checks, migrations, then the stored data."""

import re
import sqlite3
from contextlib import nullcontext
from pathlib import Path

from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy import URL, Engine
from sqlalchemy.exc import ArgumentError, DBAPIError, ProgrammingError
from sqlalchemy.orm import Session

from fortress.examples import example_texts
from fortress.web.core.database.engines import create_engine
from fortress.web.core.database.migrations import MigrationError, migrated
from fortress.web.core.database.private_files import guard_folder, guarding_database
from fortress.web.core.pages.assets import MANIFEST
from fortress.web.core.settings import Settings
from fortress.web.dataset.totals import count_all
from fortress.web.examples import update_examples
from fortress.web.fortresses.derived.changes import update_changes
from fortress.web.fortresses.derived.redescribing import update_descriptions
from fortress.web.lineage.lines import place_all
from fortress.web.purging import purge
from fortress.web.scores.earlier import key_earlier_scores
from fortress.web.search import index as search_index

_BACKENDS = "sqlite", "postgresql"
_OLDEST_SQLITE = 3, 35  # the first with RETURNING
_URL_HELP = "FORTRESS_DATABASE_URL must look like postgresql://user:password@host/database"
_ESCAPE_HELP = "in a password in FORTRESS_DATABASE_URL, write @ as %40, ? as %3F and & as %26"
# An @ after the one that seems to end a password, or among the options.
_STRAY_AT = re.compile(r"://.*(:.*@|\?).*@")


class StartupError(Exception):
    """The site cannot start, for a reason that its operator can mend. It tells no secret."""


def prepare_site(settings: Settings | None = None, *, create: bool = True) -> Settings:
    """Returns the settings that it used. Without `create`, a SQLite file must be there."""
    settings = settings or read_settings()
    if not MANIFEST.is_file():
        raise StartupError(
            "the pages' scripts are not built: run uv sync --reinstall-package amorphous-fortress"
        )
    url = find_database(settings, create=create)
    engine = _open(settings, url)
    try:
        _bring_up_to_date(engine)
    finally:
        engine.dispose()
    return settings


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as failure:
        first = failure.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise StartupError(f"FORTRESS_{str(first['loc'][0]).upper()}: {cause}") from None


def find_database(settings: Settings, *, create: bool) -> URL:
    """Checks the database's address, and touches nothing."""
    try:
        url = settings.database
    except (ArgumentError, ValueError):
        raise StartupError(f"{_URL_HELP}; {_ESCAPE_HELP}") from None
    except RuntimeError as failure:
        message = "this user has no home: set FORTRESS_DATA_DIR or FORTRESS_DATABASE_URL"
        raise StartupError(message) from failure
    backend = url.get_backend_name()
    if backend not in _BACKENDS or (backend == "sqlite" and url.database in (None, "", ":memory:")):
        raise StartupError(f"{_URL_HELP} or sqlite:///file")
    if "@" in (url.host or ""):
        raise StartupError(_ESCAPE_HELP)
    if backend == "sqlite":
        _check_sqlite(url, create=create)
    return url


def sqlite_file(url: URL) -> Path:
    name = url.database or ""
    return Path(name.removeprefix("file:") if "uri" in url.query else name)


def _check_sqlite(url: URL, *, create: bool) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StartupError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the site needs 3.35 or newer:"
            " use a Python that uv installs, or set FORTRESS_DATABASE_URL to use PostgreSQL"
        )
    if not create and not sqlite_file(url).is_file():
        raise StartupError(
            f"there is no site at {url.database}:"
            " set FORTRESS_DATA_DIR or FORTRESS_DATABASE_URL as for fortress serve"
        )


def _open(settings: Settings, url: URL) -> Engine:
    try:
        if settings.database_url is None:
            guard_folder(settings.data_folder)
        engine = create_engine(url, long_statements=True)
        is_sqlite = url.get_backend_name() == "sqlite"
        with guarding_database(sqlite_file(url)) if is_sqlite else nullcontext():
            engine.connect().close()
    except (OSError, ImportError, ArgumentError, DBAPIError) as failure:
        # A password that is not escaped spills into the parts that a driver's message repeats.
        has_stray_at = url.password and _STRAY_AT.search(settings.database_url or "")
        has_stray_option = "password" in url.query and isinstance(failure, ProgrammingError)
        if has_stray_at or has_stray_option:
            message = "cannot open the database, and the cause might show a part of its password"
            raise StartupError(f"{message}: {_ESCAPE_HELP}") from None
        cause = failure.orig if isinstance(failure, DBAPIError) else failure
        raise StartupError(f"cannot open the database {_shown(url)}: {cause}") from None
    return engine


def _bring_up_to_date(engine: Engine) -> None:
    name = f"the database {_shown(engine.url)}"
    try:
        with migrated(engine) as connection, Session(connection) as database:
            update_examples(database, example_texts())
            update_changes(database)
            update_descriptions(database)
            key_earlier_scores(database)
            place_all(database)
            search_index.add_missing(database)
            count_all(database)
            purge(database)
    except DBAPIError as failure:
        if "pg_trgm" in (failure.statement or ""):
            raise StartupError(
                f"{name} needs the extension pg_trgm. Have its administrator allow it (on Azure,"
                f" in azure.extensions) or run CREATE EXTENSION pg_trgm in it: {failure.orig}"
            ) from failure
        raise StartupError(f"cannot bring {name} up to date: {failure.orig}") from failure
    except CommandError as failure:
        message = f"{name} was written by a newer version of this program: {failure}"
        raise StartupError(message) from failure
    except MigrationError as failure:
        raise StartupError(f"{name} cannot be upgraded, and is unchanged: {failure}") from failure


def _shown(url: URL) -> str:
    """SQLAlchemy hides the password before the host, but none of the options."""
    return str(url.set(query={}))
