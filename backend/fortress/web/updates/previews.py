"""What an update would do. It takes an update's own steps, and stores nothing."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.model.fingerprints import level_fingerprints
from fortress.model.prose.updates import describe_rewording
from fortress.web.core.http.callers import Caller
from fortress.web.core.http.unread_bodies import Unread
from fortress.web.core.jobs.steps import Steps
from fortress.web.fortresses import queries, updating
from fortress.web.fortresses.derived.descriptions import has_leaderboard
from fortress.web.fortresses.schemas import NewRevision
from fortress.web.fortresses.snapshots import parse_definition, size_as_text
from fortress.web.fortresses.updating import Basis, Compared, Update
from fortress.web.scores.tables import Score
from fortress.web.updates.schemas import UpdatePreview


class _Trial(NamedTuple):
    update: Update
    compared: Compared
    # The fingerprints of the levels that have leaderboards.
    boards_before: set[str]
    boards_after: list[str]


async def preview_update(
    steps: Steps, caller: Caller, fortress_id: str, body: Unread[NewRevision], *, held: bool
) -> UpdatePreview:
    name, basis = await steps.in_transaction(updating.read_basis, caller, fortress_id)
    size = body.size + size_as_text(basis.definition)
    trial = await steps.compute(size, _try, body, name, basis._replace(parent_definition=None))
    return await steps.in_transaction(_describe, caller, fortress_id, trial, held)


def _try(body: Unread[NewRevision], name: str, basis: Basis) -> _Trial:
    update = updating.check(body, name, None)
    after = update.prepared.definition
    compared = updating.compare(basis, after)
    return _Trial(update, compared, set(_boards(basis.definition)), _boards(after))


def _boards(definition: str) -> list[str]:
    world = parse_definition(definition)
    return level_fingerprints(world) if has_leaderboard(world) else []


def _describe(
    database: Session, caller: Caller, fortress_id: str, trial: _Trial, held: bool
) -> UpdatePreview:
    publication = queries.require_owned(database, fortress_id, caller)
    plan = updating.plan_revision(database, publication, trial.update, trial.compared)
    summary = trial.update.prepared.summary
    words = publication.name, publication.notes, summary["name"], summary["notes"]
    scored = select(Score.fingerprint).filter_by(fortress_serial=publication.serial).distinct()
    kept = trial.boards_before
    restored = set(database.scalars(scored)) - kept

    def levels_among(fingerprints: set[str]) -> list[int]:
        return [level for level, one in enumerate(trial.boards_after, 1) if one in fingerprints]

    return UpdatePreview(
        name=publication.name,
        revision=trial.compared.previous,
        held_revision=publication.held_revision,
        unchanged=plan is None,
        held=held or publication.review == "held",
        changes=[*describe_rewording(*words), *plan.changes] if plan else [],
        kept_scores=levels_among(kept),
        fresh_scores=levels_among(set(trial.boards_after) - kept - restored),
        restored_scores=levels_among(restored),
    )
