"""What the commands that work on the site's database share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from fortress.cli.console import CommandError

if TYPE_CHECKING:
    from fortress.web.core.database.transactions import Begin


@contextmanager
def open_site(*, create: bool = False) -> Iterator["Begin"]:
    """Brings the database up to date, and gives the way to begin a transaction on it."""
    from sqlalchemy.exc import OperationalError
    from sqlalchemy.orm import sessionmaker

    from fortress.web.core.database.engines import create_engine
    from fortress.web.core.errors import SiteError
    from fortress.web.startup import StartupError, prepare_site

    try:
        engine = create_engine(prepare_site(create=create).database, long_statements=True)
        try:
            yield sessionmaker(engine).begin
        finally:
            engine.dispose()
    except StartupError as failure:
        raise CommandError(f"error: {failure}") from failure
    except SiteError as refusal:
        raise CommandError(f"error: {refusal.detail}") from refusal
    except OperationalError as failure:
        raise CommandError(f"error: the database did not answer: {failure.orig}") from failure
