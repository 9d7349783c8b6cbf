"""A real SMTP server, on loopback."""

import email
import email.policy
import queue
import re
import socket
from contextlib import contextmanager

from aiosmtpd.controller import Controller


class Inbox:
    def __init__(self, port):
        with socket.create_server(("127.0.0.1", port)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.mails = queue.Queue()
        self.encrypted = []

    async def handle_DATA(self, server, _session, envelope):  # noqa: N802
        self.encrypted.append(server.transport.get_extra_info("ssl_object") is not None)
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.mails.put((envelope.rcpt_tos, message.get_content()))
        return "250 OK"

    def next_links(self, to):
        recipients, text = self.mails.get(timeout=30)
        assert recipients == [to]
        return re.findall(r"http\S+", text)


@contextmanager
def mail_server(port=0, **options):
    inbox = Inbox(port)
    server = Controller(inbox, "127.0.0.1", inbox.port, server_hostname="localhost", **options)
    server.start()
    try:
        yield inbox
    finally:
        server.stop()
