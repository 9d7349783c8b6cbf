"""Sends mail by SMTP or, with no server set, prints it."""

import logging
import smtplib
import ssl
import sys
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote

from fortress.web.core.settings import Settings

_WAIT_SECONDS = 20
_logger = logging.getLogger(__name__)


def send_mail(settings: Settings, to: str, subject: str, text: str) -> None:
    """A failure is only logged: by now the visitor has had an answer."""
    if settings.smtp_url is None:
        print(f"To: {to}\nSubject: {subject}\n\n{text}", file=sys.stderr, flush=True)
        return
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = settings.mail_from, to, subject
    domain = message["From"].addresses[0].domain
    message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain=domain)
    message.set_content(text)
    url, trust = settings.smtp_url, ssl.create_default_context()
    host, port = url.host or "", url.port or 0
    try:
        with (
            smtplib.SMTP_SSL(host, port, domain, timeout=_WAIT_SECONDS, context=trust)
            if url.scheme == "smtps"
            else smtplib.SMTP(host, port, domain, timeout=_WAIT_SECONDS)
        ) as server:
            if url.username:
                if url.scheme == "smtp":  # a password never travels in the clear
                    server.starttls(context=trust)
                server.login(unquote(url.username), unquote(url.password or ""))
            server.send_message(message)
    except OSError as failure:
        _logger.error("A mail could not be sent: %s", failure)
