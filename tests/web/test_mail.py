"""How mail travels to a real server, whose certificate is signed by itself."""

import shutil
import ssl
import subprocess

import pytest
from aiosmtpd.smtp import AuthResult

from fortress.web.core.mail import send_mail
from fortress.web.core.settings import Settings
from tests.support.mail import mail_server
from tests.support.requirements import missing


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    openssl = shutil.which("openssl") or missing("OpenSSL", "the tests of encrypted mail")
    folder = tmp_path_factory.mktemp("certificate")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    request += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([openssl, *request.split()], cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem"


@pytest.fixture
def tls(certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    return context


def send(url):
    send_mail(Settings(smtp_url=url), "ada@example.org", "A link", "http://127.0.0.1/#token")


def test_mail_is_encrypted_whenever_the_server_offers_it(tls, inbox):
    with mail_server(tls_context=tls) as offering:
        send(offering.url)
    send(inbox.url)
    assert (offering.encrypted, inbox.encrypted) == ([True], [False])


def test_a_password_goes_only_to_a_server_that_is_trusted(tls, certificate, monkeypatch, caplog):
    passwords = []

    def admit(_server, _session, _envelope, _mechanism, login):
        passwords.append(login.password)
        return AuthResult(success=True)

    with mail_server(tls_context=tls, authenticator=admit) as inbox:
        url = inbox.url.replace("//", "//ada:se%2Fcret@")
        send(url)
        assert (passwords, inbox.encrypted) == ([], [])
        assert "certificate verify failed" in caplog.text
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        send(url)
    assert (passwords, inbox.encrypted) == ([b"se/cret"], [True])


def test_smtps_also_needs_a_server_that_is_trusted(tls, certificate, monkeypatch):
    with mail_server(ssl_context=tls) as inbox:
        url = inbox.url.replace("smtp", "smtps")
        send(url)
        assert inbox.encrypted == []
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        send(url)
    assert inbox.encrypted == [True]
