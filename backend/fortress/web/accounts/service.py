"""Registers users, signs them in, and changes how they do that."""

from http import HTTPStatus

from fortress.model.characters import searchable
from fortress.web.accounts import tokens, users
from fortress.web.accounts.passwords import Passwords
from fortress.web.accounts.schemas import Me, NewEmail, PasswordChange, Registration, SignIn
from fortress.web.accounts.tables import Token, User
from fortress.web.core.database.inserts import add_once
from fortress.web.core.errors import SiteError
from fortress.web.core.http.callers import Account


def describe(user: User) -> Me:
    return Me.model_validate(user, from_attributes=True)


def register(passwords: Passwords, request: Registration) -> Me:
    password_hash = passwords.hash(request.password)
    with passwords.begin() as database:
        if not add_once(
            database,
            User,
            username=request.username,
            username_folded=users.folded(request.username),
            username_searchable=searchable(users.folded(request.username)),
            password_hash=password_hash,
            email=request.email,
        ):
            raise SiteError(HTTPStatus.CONFLICT, "That username is taken. Choose another.")
        return describe(users.require(database, request.username))


def sign_in(passwords: Passwords, request: SignIn) -> str:
    with passwords.checked(request.username, request.password) as (database, user):
        return tokens.issue(database, user, "sign-in").token


def change_email(passwords: Passwords, account: Account, request: NewEmail) -> Me:
    with passwords.checked(account.username, request.password) as (database, user):
        user.email = request.email
        tokens.revoke(database, user.serial, Token.kind == "recovery")
        return describe(user)


def change_password(passwords: Passwords, account: Account, request: PasswordChange) -> None:
    password_hash = passwords.hash(request.new_password)
    with passwords.checked(account.username, request.password) as (database, user):
        user.password_hash = password_hash
        others = Token.hash != passwords.caller.token_hash
        tokens.revoke(database, user.serial, others, Token.kind != "api")
