import re
import unicodedata
from datetime import datetime
from typing import Annotated

import regex
from pydantic import AfterValidator, BaseModel, Field

from fortress.web.core.http.schemas import Body, ShortText
from fortress.web.core.identifiers import without_punctuation

_USERNAME = regex.compile(r"[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}_.-]{1,29}")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# These share letter shapes, so a mix of them could pass for someone else's name.
_LOOK_ALIKES = [regex.compile(rf"\p{{{script}}}") for script in ("Latin", "Greek", "Cyrillic")]
_EMAIL = re.compile(
    r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[\w-]+(\.[\w-]+)*", re.ASCII
)
_SHORTEST_PASSWORD = 8


def as_typed(text: str) -> str:
    """The same on every keyboard."""
    return unicodedata.normalize("NFKC", text)


def _check_username(typed: str) -> str:
    username = as_typed(typed).strip()
    if not _USERNAME.fullmatch(username) or _UNSEEN.search(username):
        raise ValueError("use 2 to 30 letters and digits, with _ . or - between them if you like")
    if sum(bool(script.search(username)) for script in _LOOK_ALIKES) > 1:
        raise ValueError("use only one of the Latin, Greek and Cyrillic alphabets")
    return username


def _check_password(password: str) -> str:
    if len(password) < _SHORTEST_PASSWORD:
        raise ValueError(f"use at least {_SHORTEST_PASSWORD} characters")
    return password


def _check_email(typed: str | None) -> str | None:
    email = (typed or "").strip().lower()
    # "=?" would open an escape in a mail's header.
    if email and (not _EMAIL.fullmatch(email) or "=?" in email):
        raise ValueError("write it as name@example.org, or leave it empty")
    return email or None


def _check_not_blank(text: str) -> str:
    if not _UNSEEN.sub("", text).strip():
        raise ValueError("write a few words here")
    return text.strip()


NOT_BLANK = AfterValidator(_check_not_blank)
Password = Annotated[str, Field(max_length=200), AfterValidator(as_typed)]
NewPassword = Annotated[Password, AfterValidator(_check_password)]
Email = Annotated[ShortText | None, AfterValidator(_check_email)]


class Registration(Body):
    username: Annotated[ShortText, AfterValidator(_check_username)]
    password: NewPassword
    email: Email = Field(None, description="Used only to recover a forgotten password.")


class SignIn(Body):
    username: ShortText
    password: Password


class Confirmed(Body):
    password: Password = Field(description="The current password.")


class NewEmail(Confirmed):
    email: Email


class PasswordChange(Confirmed):
    new_password: NewPassword


class Recovery(Body):
    account: ShortText = Field(description="A username or an e-mail address.")


class PasswordReset(Body):
    token: Annotated[ShortText, AfterValidator(without_punctuation)] = Field(
        description="What follows the # in the mailed link."
    )
    new_password: NewPassword


class NewToken(Body):
    name: Annotated[ShortText, NOT_BLANK] = Field(description="What it is for.")


class Me(BaseModel):
    username: str
    email: str | None
    created_at: datetime
    moderator: bool
    banned: bool


class Access(BaseModel):
    token: str = Field(description="For `Authorization: Bearer TOKEN`. It is shown only this once.")


class ApiToken(BaseModel):
    id: str
    name: str
    created_at: datetime


class IssuedToken(ApiToken, Access):
    pass
