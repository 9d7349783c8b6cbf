from dataclasses import asdict
from pathlib import Path

from fastapi import APIRouter, BackgroundTasks, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from sqlalchemy.orm import Session

from fortress.model.fortress import Fortress, blank_map
from fortress.model.lines import SETTINGS
from fortress.model.vocabulary import LIMITS
from fortress.text import load
from fortress.text.titles import Title
from fortress.web.core.http.callers import Anyone, Caller
from fortress.web.core.http.headers import style_nonce
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.jobs.workers import Workers
from fortress.web.core.pages.rendering import render
from fortress.web.core.settings import settings_of
from fortress.web.dataset.export import TERMS
from fortress.web.drafts.queries import to_open
from fortress.web.examples import list_examples
from fortress.web.fortresses.queries import require_owned
from fortress.web.fortresses.routes import Pinned
from fortress.web.fortresses.snapshots import Snapshot, require_snapshot
from fortress.web.partner.service import get_ready

router = APIRouter(include_in_schema=False)

STARTER = load(Path(__file__).with_name("starter.txt"))
GRAMMAR = {"titles": list(Title), "keys": SETTINGS}
# All that the studio needs to start a draft later, when the server may be away.
_FIXED = {
    "starter": asdict(STARTER),
    "blank": asdict(Fortress(seed="1", inactive_limit=LIMITS.inactive_limit, map=blank_map())),
    "grammar": GRAMMAR,
    "terms": TERMS,
}


@router.get("/studio")
async def studio(
    request: Request,
    steps: InSteps,
    caller: Anyone,
    workers: Workers,
    afterwards: BackgroundTasks,
    remix: str | None = None,
    edit: str | None = None,
    revision: Pinned = None,
    draft: str | None = None,
) -> HTMLResponse:
    afterwards.add_task(workers.warm_up, get_ready)  # by the time that its maker asks for ideas
    examples = await steps.in_transaction(list_examples)
    data: dict[str, object] = {**_FIXED, "examples": examples, "remix": None, "edit": None}
    data["held"] = settings_of(request).hold_new_posts
    data["accountDraft"] = None
    if remix is not None:
        snapshot = await steps.in_transaction(require_snapshot, remix, caller, revision)
        data["remix"] = await steps.compute(snapshot.size, _json_form, snapshot)
    elif edit is not None:
        snapshot = await steps.in_transaction(_own_snapshot, edit, caller, revision)
        data["edit"] = await steps.compute(snapshot.size, _json_form, snapshot)
        edit = snapshot.row["id"]
    if caller.account and remix is None:
        summary = await steps.in_transaction(to_open, caller.account, draft, edit)
        data["accountDraft"] = summary and summary.model_dump(mode="json")
    nonce = style_nonce(request)
    return await run_in_threadpool(render, request, "studio/studio.html", data=data, nonce=nonce)


def _own_snapshot(
    database: Session, fortress_id: str, caller: Caller, revision: int | None
) -> Snapshot:
    require_owned(database, fortress_id, caller)
    return require_snapshot(database, fortress_id, caller, revision)


def _json_form(snapshot: Snapshot) -> dict[str, object]:
    return snapshot.details().model_dump(mode="json")
