"""Every failure becomes an answer here: RFC 9457 problem details, or a page that says the same."""

import logging
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from fortress.model.characters import printable
from fortress.model.checks.diagnostics import Diagnostic, FormatError, error
from fortress.web.core.database.engines import OUTAGES
from fortress.web.core.database.full_disk import DISK_FULL, is_for_lack_of_room, note_lack_of_room
from fortress.web.core.errors import SiteError
from fortress.web.core.pages.rendering import render

API_PREFIX = "/api/v1"
PROBLEM_TYPE = "application/problem+json"
RETRY_SOON = {"Retry-After": "5"}

_MOST_FAULTS_NAMED = 10
_logger = logging.getLogger(__name__)


class Problem(BaseModel):
    """Why a request failed. It has diagnostics where a fortress is at fault."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    diagnostics: list[Diagnostic] = []


PROBLEM_RESPONSES: dict[int | str, dict[str, Any]] = {
    "default": {"description": "The request failed.", "model": Problem}
}


def correct_problem_types(description: dict[str, Any]) -> None:
    """In OpenAPI, FastAPI gives every model the media type of its route's success."""
    for operations in description["paths"].values():
        for operation in operations.values():
            failure = operation["responses"]["default"]
            failure["content"] = {PROBLEM_TYPE: next(iter(failure["content"].values()))}


def install_handlers(app: FastAPI) -> None:
    kinds = SiteError, FormatError, RequestValidationError, HTTPException, *OUTAGES
    for kind in (*kinds, Exception):
        app.add_exception_handler(kind, error_response)


def error_response(request: Request, failure: Exception) -> Response:
    if is_for_lack_of_room(failure):
        note_lack_of_room(request.app.state.engine)
    refusal, diagnostics = _explain(failure)
    status = refusal.status
    problem = Problem(
        title=status.phrase, status=status, detail=refusal.detail, diagnostics=diagnostics
    )
    if request.scope["path"].startswith(("/api/", "/healthz")):
        return Response(problem.model_dump_json(), status, refusal.headers, PROBLEM_TYPE)
    page = render(request, "core/error.html", problem=problem)
    page.status_code = status
    page.headers.update(refusal.headers or {})
    return page


def _explain(failure: Exception) -> tuple[SiteError, list[Diagnostic]]:
    match failure:
        case SiteError():
            return failure, []
        case FormatError():
            first = next(found for found in failure.diagnostics if found.severity == "error")
            detail = f"The fortress has an error: {first.message}"
            return SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, detail), list(failure.diagnostics)
        case RequestValidationError():
            return _explain_invalid(failure)
        case HTTPException():
            status = HTTPStatus(failure.status_code)
            detail = "There is nothing at this address." if status == 404 else failure.detail
            return SiteError(status, detail, failure.headers), []
        case _ if is_for_lack_of_room(failure):
            _logger.error("The database's disk is full.")
            return SiteError(HTTPStatus.INSUFFICIENT_STORAGE, DISK_FULL), []
        case _ if isinstance(failure, OUTAGES):
            _logger.error("The database did not answer: %s", getattr(failure, "orig", failure))
            detail = "The database is not answering. Try again in a moment."
            return SiteError(HTTPStatus.SERVICE_UNAVAILABLE, detail, RETRY_SOON), []
    return SiteError(HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong on our side."), []


def _explain_invalid(failure: RequestValidationError) -> tuple[SiteError, list[Diagnostic]]:
    """Name each fault's place and cause, but never echo the input, which may be anything."""
    causes = []
    diagnostics = []
    for fault in failure.errors()[:_MOST_FAULTS_NAMED]:
        path = [part if isinstance(part, int) else printable(part[:80]) for part in fault["loc"]]
        cause = fault["msg"].removeprefix("Value error, ")
        if path == ["body"] and isinstance(fault["input"], bytes):
            cause = "send JSON, with the header Content-Type: application/json"
        if fault["type"] == "json_invalid":
            cause = f"this is not valid JSON, at character {path[-1]}"
            path = ["body"]
        causes.append(f"{'.'.join(map(str, path[1:] or path))}: {cause}")
        if path[:2] == ["body", "fortress"]:
            diagnostics.append(error("bad-json", tuple(path[2:]), cause))
    return SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, "; ".join(causes)), diagnostics
