"""Bodies that a route gets as bytes, since even parsing a large one would hold up the pages."""

import json
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

from fastapi import Body, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, GetCoreSchemaHandler, ValidationError
from pydantic_core import core_schema

from fortress.web.core.errors import SiteError

Model = TypeVar("Model", bound=BaseModel)


class _Json(bytes):
    """A body that was sent as JSON."""


class Unread(Generic[Model]):
    def __init__(self, kind: type[Model], content: bytes) -> None:
        self.kind = kind
        self.content = content

    @property
    def size(self) -> int:
        return len(self.content)

    def read(self) -> Model:
        """Refuses it as FastAPI would have."""
        try:
            sent = json.loads(self.content)
        except json.JSONDecodeError as failure:
            raise RequestValidationError([_fault("json_invalid", (failure.pos,), "")]) from None
        except (ValueError, RecursionError):
            raise SiteError(HTTPStatus.BAD_REQUEST, "There was an error parsing the body") from None
        try:
            return self.kind.model_validate(sent, from_attributes=True)
        except ValidationError as failure:
            faults = [_fault(one["type"], one["loc"], one["msg"]) for one in failure.errors()]
            raise RequestValidationError(faults) from None

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: object, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        """To OpenAPI it is the model itself."""
        (kind,) = get_args(source)

        def keep(value: object, refuse: core_schema.ValidatorFunctionWrapHandler) -> object:
            return cls(kind, bytes(value)) if isinstance(value, _Json) else refuse(value)

        return core_schema.no_info_wrap_validator_function(keep, handler.generate_schema(kind))


# For a route of a router whose `route_class` is UnreadBodyRoute.
UnreadBody = Annotated[Unread[Model], Body()]


class _UnreadRequest(Request):
    async def json(self) -> _Json:
        return _Json(await self.body())


class UnreadBodyRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        if not self.body_field or get_origin(self.body_field.field_info.annotation) is not Unread:
            return handle

        async def handle_unread(request: Request) -> Response:
            return await handle(_UnreadRequest(request.scope, request.receive))

        return handle_unread


def _fault(kind: str, place: tuple[int | str, ...], message: str) -> dict[str, object]:
    return {"type": kind, "loc": ("body", *place), "msg": message, "input": None}
