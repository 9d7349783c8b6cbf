"""Searches the gallery. The index proposes fortresses, and their rows say which may be seen."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from sqlalchemy import bindparam, select, union_all

from fortress.model.characters import searchable, tidy
from fortress.model.tags import read_tags
from fortress.model.vocabulary import LIMITS
from fortress.web.accounts.tables import User
from fortress.web.accounts.users import folded
from fortress.web.core.database.reading import AnyRow, Reader, prepared
from fortress.web.core.http.paging import AnySelect, number_in
from fortress.web.fortresses import lists
from fortress.web.fortresses.lists import COUNTS, IN_THE_GALLERY, LISTED, Condition, Listing
from fortress.web.fortresses.schemas import Search
from fortress.web.fortresses.tables import Publication
from fortress.web.search import terms
from fortress.web.search.dialects import dialect_of
from fortress.web.search.matches import BEFORE_ALL, Match, Matches
from fortress.web.search.terms import Combination, Query, all_of

_SPARE = 8  # matches beyond a page, in case some are held or hidden
_LARGEST_BATCH = 2000
_MOST_WORDS = 12
_FEW_AUTHORS = 50
_MOST_MAKERS = 5

_PLAYABLE = Publication.playable.is_(True)
_AUTHOR_HAS = User.username_searchable.like(bindparam("author"), escape="/")
_AUTHOR_IS = Publication.author_serial.in_(bindparam("authors", expanding=True))
_AUTHORS = select(User.serial).where(_AUTHOR_HAS).limit(_FEW_AUTHORS)
_IS_NAMED = User.username_folded == bindparam("whole")
_NAMED = select(User.serial).where(_IS_NAMED)
_THEIR_WORK = select(Publication.serial).filter_by(author_serial=User.serial).where(IN_THE_GALLERY)
_MAKERS = prepared(
    select(User.username)
    .where(User.serial.in_(union_all(_NAMED, select(_AUTHORS.subquery()))))
    .where(_THEIR_WORK.limit(1).scalar_subquery().is_not(None))
    .order_by(~_IS_NAMED, User.serial)
    .limit(_MOST_MAKERS)
)


def search(reader: Reader, wanted: Search) -> Listing:
    parts = searchable(tidy(wanted.name, LIMITS.name)).split()
    # The index knows only the pieces of a long part.
    long = [part for part in parts if len(part) > terms.LONGEST_PIECE]
    values: dict[str, object] = {f"part{n}": _containing(part) for n, part in enumerate(long)}
    conditions = [IN_THE_GALLERY, *map(_name_has, values)]
    if author := searchable(folded(wanted.author)):
        # A few makers' fortresses are read by their index. Those of many soon fill a page.
        authors = [row.serial for row in reader.rows(_AUTHORS, author=_containing(author))]
        if not authors:
            return Listing((), None)
        conditions.append(_AUTHOR_IS if len(authors) < _FEW_AUTHORS else _AUTHOR_HAS)
        values |= {"author": _containing(author), "authors": authors}
    if by_rank := _queries(wanted, parts):
        return _page(reader, wanted, by_rank, conditions, values)
    conditions += [_PLAYABLE] * wanted.playable
    return lists.listing(reader, wanted, *conditions, order=wanted.sort, values=values)


def makers(reader: Reader, typed: str) -> list[str]:
    """A few whose usernames have this in them, and who have something in the gallery."""
    name = folded(typed.strip().removeprefix("@"))
    if name.split() != [name]:
        return []
    rows = reader.rows(_MAKERS, author=_containing(searchable(name)), whole=name)
    return [row.username for row in rows]


def _queries(wanted: Search, parts_of_name: list[str]) -> list[Query]:
    """For each rank of match, from the lowest. There are none if the index is not needed."""
    places = list(islice(terms.places_of(wanted.q), _MOST_WORDS))
    filters = [*map(terms.part_of_name, parts_of_name), *map(terms.tag_term, read_tags(wanted.tag))]
    if not (places or filters):
        return []
    filters += [terms.GAME] * wanted.playable
    everywhere = all_of([*filters, *(anywhere for _, anywhere in places)])
    if not places or wanted.sort != "best":
        return [everywhere]
    named = all_of(in_name for in_name, _ in places)
    return [Combination("not", (everywhere, named)), all_of([*filters, named])]


def _page(
    reader: Reader,
    wanted: Search,
    by_rank: Sequence[Query],
    conditions: list[Condition],
    values: dict[str, object],
) -> Listing:
    """A cursor is the last one's id and, where matches differ in that, its rank."""
    is_ranked = wanted.sort in COUNTS or len(by_rank) > 1
    after = BEFORE_ALL
    if wanted.cursor:
        last_id, _, rank = wanted.cursor.partition(".")
        after = Match(number_in(rank) if is_ranked else 0, lists.read_cursor(reader, last_id))
    batch = wanted.limit + 1 + _SPARE
    source = Matches(reader, _LARGEST_BATCH if wanted.author else batch)
    if wanted.sort in COUNTS:
        matches = source.by_count(by_rank[0], wanted.sort, after)
    else:
        matches = source.newest(by_rank, after)
    found = list(islice(_shown(reader, matches, batch, conditions, values), wanted.limit + 1))
    items = tuple(row for _, row in found[: wanted.limit])
    if len(found) == len(items):
        return Listing(items, None)
    match, last = found[wanted.limit - 1]
    return Listing(items, f"{last.id}.{match.rank}" if is_ranked else last.id)


def _shown(
    reader: Reader,
    matches: Iterator[Match],
    batch: int,
    conditions: list[Condition],
    values: dict[str, object],
) -> Iterator[tuple[Match, AnyRow]]:
    dialect = dialect_of(reader)
    statement = _rows_statement(dialect.among, *conditions)
    while some := list(islice(matches, batch)):
        serials = dialect.serials([match.serial for match in some])
        rows = {row.serial: row for row in reader.rows(statement, **values, serials=serials)}
        yield from ((match, rows[match.serial]) for match in some if match.serial in rows)
        batch = min(2 * batch, _LARGEST_BATCH)


@lru_cache(64)
def _rows_statement(*conditions: Condition) -> AnySelect:
    return prepared(LISTED.add_columns(Publication.serial).where(*conditions))


@cache
def _name_has(parameter: str) -> Condition:
    return Publication.name_folded.like(bindparam(parameter), escape="/")


def _containing(text: str) -> str:
    return "%" + re.sub("[%_/]", r"/\g<0>", text) + "%"
