"""Sends mail by SMTP or, with no server set, prints it."""

import logging
import smtplib
import ssl
import sys
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote

from pydantic import AnyUrl

from fortress.web.core.settings import Settings

_WAIT_SECONDS = 20
_logger = logging.getLogger(__name__)


def send_mail(settings: Settings, to: str, subject: str, text: str) -> None:
    """A failure is only logged: by now the visitor has had an answer."""
    if settings.smtp_url is None:
        print(f"To: {to}\nSubject: {subject}\n\n{text}", file=sys.stderr, flush=True)
        return
    message = EmailMessage()
    message["From"] = settings.mail_from
    message["To"] = to
    message["Subject"] = subject
    domain = message["From"].addresses[0].domain
    message["Date"] = formatdate()
    message["Message-ID"] = make_msgid(domain=domain)
    message.set_content(text)
    try:
        _deliver(message, settings.smtp_url, domain)
    except OSError as failure:
        _logger.error("A mail could not be sent: %s", failure)


def _deliver(message: EmailMessage, url: AnyUrl, domain: str) -> None:
    host = url.host or ""
    port = url.port or 0
    trust = _trust(url)
    with (
        smtplib.SMTP_SSL(host, port, domain, timeout=_WAIT_SECONDS, context=trust)
        if url.scheme == "smtps"
        else smtplib.SMTP(host, port, domain, timeout=_WAIT_SECONDS)
    ) as server:
        server.ehlo_or_helo_if_needed()
        # With a password it is demanded, since a password never travels in the clear.
        if url.scheme == "smtp" and (url.username or server.has_extn("starttls")):
            server.starttls(context=trust)
        if url.username:
            server.login(unquote(url.username), unquote(url.password or ""))
        server.send_message(message)


def _trust(url: AnyUrl) -> ssl.SSLContext:
    trust = ssl.create_default_context()
    if url.scheme == "smtp" and not url.username:
        # Here TLS is optional, so an impostor could simply not offer it. A check would stop no
        # one, and would lose the mail of each relay that signs its own certificate (RFC 7435).
        trust.check_hostname = False
        trust.verify_mode = ssl.CERT_NONE
    return trust
