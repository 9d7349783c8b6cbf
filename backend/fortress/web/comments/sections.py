"""A page of comments as HTML. It is rendered again only when one of its own rows changes."""

from typing import NamedTuple

from markupsafe import Markup

from fortress.web.comments.queries import Thread, thread_of
from fortress.web.comments.replays import moment_of
from fortress.web.comments.schemas import LONGEST_COMMENT
from fortress.web.core.caches import cached_by_content, twice_its_size
from fortress.web.core.database.reading import AnyRow, Reader
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.paging import Paging
from fortress.web.core.pages.rendering import render_part
from fortress.web.fortresses.queries import owns

_ON_FORTRESS_PAGE = Paging(limit=5)


class _About(NamedTuple):
    id: str
    revision: int  # the one on show
    latest_revision: int
    takes_comments: bool


class _Role(NamedTuple):
    """All that a section knows of its reader, so that most readers share one."""

    signed_in: bool
    banned: bool
    owns: bool
    is_maker: bool  # and not only the browser that published it
    moderates: bool


def newest_comments(reader: Reader, fortress: AnyRow, caller: Caller) -> Markup:
    """For the fortress's own page, whose row has `queries.HAS_COMMENTS`."""
    has_any = fortress.has_comments
    thread = thread_of(reader, fortress.serial, caller, _ON_FORTRESS_PAGE) if has_any else Thread()
    return section(fortress, thread, caller, is_newest=True)


def section(fortress: AnyRow, thread: Thread, caller: Caller, *, is_newest: bool) -> Markup:
    account = caller.account
    role = _Role(
        signed_in=account is not None,
        banned=account is not None and account.banned,
        owns=owns(caller, fortress),
        is_maker=account is not None and account.serial == fortress.author_serial,
        moderates=caller.moderates,
    )
    about = _About(
        fortress.id, fortress.revision, fortress.latest_revision, fortress.takes_comments
    )
    return _render(about, thread, role, is_newest)


@cached_by_content(8, twice_its_size)
def _render(fortress: _About, thread: Thread, role: _Role, is_newest: bool) -> Markup:
    return render_part(
        "comments/section.html",
        fortress=fortress,
        thread=thread,
        role=role,
        is_newest=is_newest,
        longest=LONGEST_COMMENT,
        moment_of=moment_of,
    )
