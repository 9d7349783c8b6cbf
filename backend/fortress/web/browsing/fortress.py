"""A fortress's page and its play page. One row says who may see it, and what else to ask for."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from typing import Any, NamedTuple

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sqlalchemy import Integer, bindparam, exists, select
from sqlalchemy.orm import aliased

from fortress.web.accounts.tables import User
from fortress.web.browsing.parts import Label, Parts, page_parts, player_data
from fortress.web.comments.queries import HAS_COMMENTS
from fortress.web.comments.sections import newest_comments
from fortress.web.core.clock import now
from fortress.web.core.database.reading import AnyRow, Reader, reader_of
from fortress.web.core.database.short_work import short_read
from fortress.web.core.http.callers import Caller, caller_of
from fortress.web.core.pages.rendering import render, render_cached
from fortress.web.fortresses import queries
from fortress.web.fortresses.definitions import Definition
from fortress.web.fortresses.queries import Parent
from fortress.web.fortresses.routes import FortressId, Pinned
from fortress.web.fortresses.schemas import RevisionSummary
from fortress.web.fortresses.tables import Credit, Publication, Revision, Verdict
from fortress.web.lineage import reuse
from fortress.web.lineage import service as lineage
from fortress.web.lineage.comparisons import changed_level, changes_between, nearest_public_ancestor
from fortress.web.lineage.schemas import Marker, Relative
from fortress.web.moderation import service as moderation
from fortress.web.moderation.schemas import Case
from fortress.web.reactions.tables import Like
from fortress.web.scores import service as scores
from fortress.web.scores.tables import Score
from fortress.web.updates.listing import newest_revisions

router = APIRouter(include_in_schema=False)

_JUST_NOW = timedelta(minutes=2)
_NAMED_BORROWERS = 5
_BEST_SCORES = 5
_RECENT_REVISIONS = 3

_ParentsAuthor = aliased(User)
_ParentsRevision = aliased(Revision)
_TO_PLAY = queries.ONE.add_columns(
    exists().where(Credit.fortress_serial == Publication.serial).label("borrows")
)
_TO_READ = _TO_PLAY.add_columns(
    exists().where(Credit.source_serial == Publication.serial).label("lends"),
    exists().where(Score.fortress_serial == Publication.serial).label("has_scores"),
    HAS_COMMENTS,
    exists()
    .where(Like.user_serial == bindparam("viewer", type_=Integer))
    .where(Like.fortress_serial == Publication.serial)
    .label("liked"),
    select(Verdict.solution)
    .where(Verdict.fortress_serial == Publication.serial, Verdict.level == 1)
    .where(Verdict.revision == queries.ASKED_REVISION)
    .label("solution"),
    Publication.picked_at.is_not(None).label("picked"),
    Publication.changes,
    Publication.entity_keys,
    Publication.held_revision,
    Publication.parent_serial,
    Parent.name.label("parent_name"),
    Parent.deleted.label("parent_deleted"),
    Parent.revision.label("parent_latest_revision"),
    select(_ParentsRevision.definition_hash)
    .where(_ParentsRevision.fortress_serial == Publication.parent_serial)
    .where(_ParentsRevision.number == Publication.parent_revision)
    .label("parent_hash"),
    select(_ParentsAuthor.username)
    .where(_ParentsAuthor.serial == Parent.author_serial)
    .label("parent_author"),
)


class Ancestry(NamedTuple):
    """A remix's nearest public ancestor, if it has one, and what has changed since."""

    ancestor: Mapping[Any, Any] | None = None  # its id, name, author, revision and latest_revision
    sentences: list[str] | None = None
    level: int = 1  # the first whose map has changed
    unseen_parent: Relative | Marker | None = None


@router.get("/f/{id}")
@short_read
def fortress_page(
    request: Request, fortress_id: FortressId, revision: Pinned = None
) -> HTMLResponse:
    reader, caller = reader_of(request), caller_of(request)
    account_serial = caller.account and caller.account.serial
    row = queries.require_row(
        reader, _TO_READ, fortress_id, caller, revision, viewer=account_serial
    )
    definition = Definition.of(request, row)
    sources = reuse.sources_of(reader, row) if row.borrows else ()
    borrowers = reuse.first_borrowers(reader, row, _NAMED_BORROWERS) if row.lends else ()
    parts = page_parts(definition, Label.of(row), sources, borrowers)
    has_history = row.latest_revision > 1 or queries.sees_unshown(caller, row)
    revisions = newest_revisions(reader, row, caller, _RECENT_REVISIONS + 1) if has_history else []
    return render(
        request,
        "browsing/fortress.html",
        details=row,
        data=parts.data,
        overview=_overview(row, definition, parts, caller, revisions),
        comments=newest_comments(reader, row, caller),
        owned=queries.owns(caller, row),
        revisions=revisions,
        recent_revisions=_RECENT_REVISIONS,
        rules=parts.rules,
    )


@router.get("/f/{id}/play")
@short_read
def play_page(request: Request, fortress_id: FortressId, revision: Pinned = None) -> HTMLResponse:
    return render_player(request, "browsing/play.html", fortress_id, revision)


def render_player(
    request: Request, template: str, fortress_id: str, revision: int | None
) -> HTMLResponse:
    reader = reader_of(request)
    row = queries.require_row(reader, _TO_PLAY, fortress_id, caller_of(request), revision)
    definition = Definition.of(request, row)
    sources = reuse.sources_of(reader, row) if row.borrows else ()
    data = player_data(definition, Label.of(row), sources)
    return render(request, template, details=row, data=data)


def _overview(
    row: AnyRow,
    definition: Definition,
    parts: Parts,
    caller: Caller,
    revisions: list[RevisionSummary],
) -> Markup:
    reader, facts = definition.reader, parts.facts
    levels = parts.fingerprints if row.has_scores else None
    best = scores.best(reader, row.serial, levels[0], _BEST_SCORES + 1) if levels else ()
    owned = queries.owns(caller, row)
    is_fresh = owned and now() - revisions[0].created_at < _JUST_NOW
    return render_cached(
        "browsing/overview.html",
        details=SimpleNamespace(**row._asdict(), fortress=facts),
        owned=owned,
        held_revision=row.held_revision if queries.sees_unshown(caller, row) else None,
        fresh_revision=revisions[0].revision if is_fresh else None,
        ancestry=_ancestry(row, definition, facts.level_count),
        scores=[one._asdict() | {"seed": facts.seed} for one in best[:_BEST_SCORES]],
        has_more_scores=len(best) > _BEST_SCORES,
        case=_case(reader, row) if caller.moderates else None,
    )


def _ancestry(row: AnyRow, definition: Definition, levels: int) -> Ancestry:
    if row.parent_serial is None:
        return Ancestry()
    if row.parent_id is None or row.parent_deleted:
        return _past_unseen_parent(row, definition, levels)
    parent = {"id": row.parent_id, "name": row.parent_name, "author": row.parent_author}
    parent |= {"revision": row.parent_revision, "latest_revision": row.parent_latest_revision}
    if row.parent_revision is None:  # the sentences would quote a revision that is not shown
        return Ancestry(parent)
    if levels == 1:
        return Ancestry(parent, row.changes)
    before = replace(definition, hash=row.parent_hash, serial=row.parent_serial)
    return Ancestry(parent, row.changes, changed_level(before, definition))


def _past_unseen_parent(row: AnyRow, definition: Definition, levels: int) -> Ancestry:
    with definition.reader.session() as database:
        parent = lineage.parent_of(database, row)
        elder = nearest_public_ancestor(database, row)
    if elder is None:
        return Ancestry(unseen_parent=parent)
    before = replace(definition, hash=elder.definition_hash, serial=elder.serial)
    level = changed_level(before, definition) if levels > 1 else 1
    return Ancestry(elder._asdict(), changes_between(before, definition), level, parent)


def _case(reader: Reader, row: AnyRow) -> Case | None:
    with reader.session() as database:
        return moderation.case(database, database.get_one(Publication, row.serial))
