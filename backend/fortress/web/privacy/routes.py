from datetime import timedelta
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from fortress.web.accounts import cookies
from fortress.web.accounts.passwords import Hashing
from fortress.web.accounts.schemas import Confirmed
from fortress.web.core.http.callers import SignedIn
from fortress.web.core.http.responses import attachment
from fortress.web.core.jobs.steps import InSteps
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.privacy import service

router = APIRouter(tags=["accounts"])


class AccountDeletion(Confirmed):
    keep_fortresses: bool = Field(False, description="Leave them on the site, credited to `dork`.")


@router.get("/me/data", dependencies=limited(Rate.EXPORTING))
async def download_own_data(account: SignedIn, steps: InSteps) -> StreamingResponse:
    """All that the site holds about the account."""
    headers = attachment(account.username, "json")
    return StreamingResponse(service.own_data(steps, account), 200, headers, "application/json")


@router.delete("/me", status_code=HTTPStatus.NO_CONTENT, dependencies=limited(Rate.SIGNING_IN))
def delete_account(
    request: Request,
    response: Response,
    account: SignedIn,
    passwords: Hashing,
    deletion: AccountDeletion,
) -> None:
    with passwords.checked(account.username, deletion.password) as (database, user):
        service.delete_account(database, user, keep_fortresses=deletion.keep_fortresses)
    cookies.set_cookie(request, response, cookies.SIGN_IN, "", timedelta())
