"""Moderation and backups, straight on the site's database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fortress.cli.admin import sprites
from fortress.cli.console import CommandError
from fortress.cli.site import open_site
from fortress.model.characters import printable

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from fortress.web.moderation.schemas import Case, CommentCase

app = typer.Typer(
    help="Look after the site that the FORTRESS_ variables point to.", no_args_is_help=True
)

PostId = Annotated[
    str, typer.Argument(metavar="ID", help="A fortress's or a comment's, as in the queue.")
]
Username = Annotated[str, typer.Argument()]

app.command()(sprites.train_sprites)
app.command()(sprites.forget_sprites)


@app.command()
def queue() -> None:
    """List the fortresses and comments that are held or reported."""
    with _transaction() as database:
        _print_fortress_cases(database)
        _print_comment_cases(database)


@app.command()
def hide(post_id: PostId) -> None:
    """Hide a fortress or a comment from everyone but its maker and moderators."""
    from fortress.web.comments.queries import find
    from fortress.web.moderation import comments, service

    with _transaction() as database:
        judge = comments if find(database, post_id) else service
        judge.hide(database, post_id)
    print(f"{post_id} is hidden.")


@app.command()
def restore(post_id: PostId) -> None:
    """Show a fortress or a comment that is hidden or held, and dismiss its reports."""
    from fortress.web.comments.queries import find
    from fortress.web.moderation import comments, service

    with _transaction() as database:
        judge = comments if find(database, post_id) else service
        judge.restore(database, post_id)
    print(f"{post_id} is shown, unless its maker is banned.")


@app.command()
def ban(username: Username) -> None:
    """Stop a user from adding anything, and hide all their work."""
    _set_banned(username, banned=True)


@app.command()
def unban(username: Username) -> None:
    """Lift a ban."""
    _set_banned(username, banned=False)


@app.command()
def promote(username: Username) -> None:
    """Make a user a moderator."""
    _set_moderator(username, moderator=True)


@app.command()
def demote(username: Username) -> None:
    """Make a moderator an ordinary user."""
    _set_moderator(username, moderator=False)


@app.command()
def recover(username: Username) -> None:
    """Print a link by which a user with no e-mail address can choose a new password."""
    from fortress.web.accounts import recovery
    from fortress.web.core.settings import Settings
    from fortress.web.moderation.accounts import real_user

    with _transaction() as database:
        address = Settings().base_url or "http://127.0.0.1:8000"
        print(recovery.link_for(database, real_user(database, username), address))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Copy a SQLite database, without migrating it. The site may be running."""
    import sqlite3

    from fortress.web.core.database.backups import copy_database
    from fortress.web.startup import StartupError, find_database, read_settings, sqlite_file

    try:
        url = find_database(read_settings(), create=False)
        if url.get_backend_name() != "sqlite":
            raise CommandError("error: this is for SQLite: back PostgreSQL up with pg_dump")
        copy_database(sqlite_file(url), file)
    except StartupError as failure:
        raise CommandError(f"error: {failure}") from failure
    except FileExistsError as failure:
        raise CommandError(printable(f"error: {file} exists already")) from failure
    except (OSError, sqlite3.Error) as failure:
        cause = failure.strerror if isinstance(failure, OSError) else failure
        message = f"error: cannot copy {url.database} to {file}: {cause}"
        raise CommandError(printable(message)) from failure
    print(printable(f"Copied {url.database} to {file}."))


def _print_fortress_cases(database: "Session") -> None:
    from fortress.web.moderation.schemas import CaseFilter
    from fortress.web.moderation.service import cases

    cursor: str | None = "0"
    while cursor:
        page = cases(database, CaseFilter(cursor=cursor))
        for case in page.items:
            _print_case(case, case.name, case.texts)
        cursor = page.next_cursor


def _print_comment_cases(database: "Session") -> None:
    from fortress.web.moderation.comments import cases
    from fortress.web.moderation.schemas import CommentFilter

    cursor: str | None = "0"
    while cursor:
        page = cases(database, CommentFilter(cursor=cursor))
        for case in page.items:
            _print_case(case, f"a comment on {case.fortress_id}", [case.text])
        cursor = page.next_cursor


def _print_case(case: "Case | CommentCase", title: str, texts: list[str]) -> None:
    state = f"reported {case.reports}" if case.review == "shown" else case.review
    print(printable(f"{case.id}  {state}  {title}, by {case.author}"))
    for text in texts:
        print(f"    it says: {printable(text)}")
    for reason in case.reasons:
        print(f"    {printable(reason)}")


def _set_banned(username: str, banned: bool) -> None:
    from fortress.web.moderation.accounts import set_banned

    with _transaction() as database:
        set_banned(database, username, banned)
    print(f"{username} is {'' if banned else 'not '}banned.")


def _set_moderator(username: str, moderator: bool) -> None:
    from fortress.web.moderation.accounts import set_moderator

    with _transaction() as database:
        set_moderator(database, username, moderator)
    print(f"{username} is {'' if moderator else 'not '}a moderator.")


@contextmanager
def _transaction() -> Iterator["Session"]:
    with open_site() as begin, begin() as database:
        yield database
