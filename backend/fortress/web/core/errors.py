from collections.abc import Mapping
from http import HTTPStatus


class SiteError(Exception):
    """A refusal whose message is for the visitor."""

    def __init__(
        self, status: HTTPStatus, detail: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, detail, headers)
        self.status = status
        self.detail = detail
        self.headers = headers


def invalid(detail: str) -> SiteError:
    return SiteError(HTTPStatus.UNPROCESSABLE_ENTITY, detail)


def not_found(detail: str) -> SiteError:
    return SiteError(HTTPStatus.NOT_FOUND, detail)
