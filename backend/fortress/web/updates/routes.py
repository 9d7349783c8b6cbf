from fastapi import APIRouter

from fortress.web.core.http.callers import Anyone
from fortress.web.core.http.unread_bodies import UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.core.settings import Configured
from fortress.web.fortresses.routes import FortressId
from fortress.web.fortresses.schemas import NewRevision
from fortress.web.updates import previews
from fortress.web.updates.schemas import UpdatePreview

router = APIRouter(tags=["fortresses"], route_class=UnreadBodyRoute)


@router.post("/fortresses/{id}/update-previews", dependencies=limited(Rate.COMPUTING))
async def preview_update(
    caller: Anyone,
    steps: InSteps,
    settings: Configured,
    fortress_id: FortressId,
    body: UnreadBody[NewRevision],
) -> UpdatePreview:
    """What the same body would do as a revision. For its maker only. Nothing is stored."""
    held = settings.hold_new_posts
    return await previews.preview_update(steps, caller, fortress_id, body, held=held)
