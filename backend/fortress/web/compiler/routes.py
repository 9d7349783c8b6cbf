from fastapi import APIRouter, Response

from fortress.web.compiler import service
from fortress.web.compiler.schemas import Compiled, CompileRequest
from fortress.web.core.http.responses import json_response
from fortress.web.core.http.unread_bodies import Unread, UnreadBody, UnreadBodyRoute
from fortress.web.core.jobs.steps import InSteps

router = APIRouter(tags=["compiler"], route_class=UnreadBodyRoute)


@router.post("/compile", response_model=Compiled)
async def compile_fortress(steps: InSteps, body: UnreadBody[CompileRequest]) -> Response:
    """Check a fortress. One with errors still gets a 200, with its diagnostics."""
    return await steps.compute(body.size, _compiled, body)


def _compiled(body: Unread[CompileRequest]) -> Response:
    request = body.read()
    return json_response(service.compile_input(request, grouped=request.grouped))
