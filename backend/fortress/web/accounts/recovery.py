"""A forgotten password is replaced through a mailed link, which works once and not for long."""

from contextlib import suppress

from fastapi import Request
from sqlalchemy import select
from sqlalchemy.orm import Session

from fortress.web.accounts import tokens, users
from fortress.web.accounts.passwords import Passwords
from fortress.web.accounts.schemas import PasswordReset
from fortress.web.accounts.tables import Token, User
from fortress.web.core.database.transactions import transactions_of
from fortress.web.core.errors import SiteError, invalid
from fortress.web.core.identifiers import digest
from fortress.web.core.mail import send_mail
from fortress.web.core.rate_limits.limiter import Limiter, Rate
from fortress.web.core.settings import settings_of

_SUBJECT = "Your Amorphous Fortress password"
_LETTER = """\
Someone asked for a new password on Amorphous Fortress.

{links}

A link works once, within an hour. If this was not you, do nothing.
"""
_MOST_ACCOUNTS = 100  # in one mail
_SPENT = "This link has been used, or is over an hour old. Ask for a new one."


def mail_links(request: Request, limits: Limiter, account: str) -> None:
    """Runs after the answer has gone, so that not even its delay tells who has an account."""
    typed = users.folded(account)
    query = select(User).where((User.username_folded == typed) | (User.email == typed))
    with transactions_of(request)() as database:
        found = database.scalars(query.order_by(User.serial).limit(_MOST_ACCOUNTS)).all()
        address = found[0].email if found else None
        if address is None or not _may_mail(limits, address):
            return
        site = _own_address(request)
        links = [f"For {one.username}, open\n{link_for(database, one, site)}" for one in found]
    send_mail(settings_of(request), address, _SUBJECT, _LETTER.format(links="\n\n".join(links)))


def link_for(database: Session, user: User, site: str) -> str:
    """The token stands after the #, where no log and no other site sees it."""
    return f"{site.rstrip('/')}/new-password#{tokens.issue(database, user, 'recovery').token}"


def reset_password(passwords: Passwords, request: PasswordReset) -> str:
    """Returns a new sign-in. Every other token ends, since a thief may have made some."""
    password_hash = passwords.hash(request.new_password)
    token_hash = digest(request.token)
    with passwords.begin() as database:
        account = tokens.recoverer(database, token_hash)
        user = account and users.lock(database, account.serial)
        if not user or not tokens.revoke(database, user.serial, Token.hash == token_hash):
            raise invalid(_SPENT)
        user.password_hash = password_hash
        tokens.revoke(database, user.serial)
        return tokens.issue(database, user, "sign-in").token


def _may_mail(limits: Limiter, address: str) -> bool:
    with suppress(SiteError):
        limits.count(Rate.RECOVERING, digest(address))
        return True
    return False


def _own_address(request: Request) -> str:
    """Never from the Host header, by which the asker could point the link at a site of theirs."""
    host, port = request.scope["server"]
    literal = f"[{host}]" if ":" in host else host
    return settings_of(request).base_url or f"http://{literal}:{port}"
