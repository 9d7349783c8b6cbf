from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import update

from fortress.web.accounts import recovery, users
from fortress.web.accounts.tables import Token
from fortress.web.core.clock import now
from tests.support.people import PASSWORD, Person, at_once

NEW = "battery staple"


@pytest.fixture
def client(open_site, inbox):
    return open_site(smtp_url=inbox.url)


@pytest.fixture
def token(stranger, ada, inbox):
    stranger.ask("POST", "/recoveries", account="ada")
    (link,) = inbox.next_links(to="ada@example.org")
    return link.partition("#")[2]


def resetting(person, token):
    return person.status("POST", "/password-resets", token=token, new_password=NEW)


@pytest.mark.both_databases
def test_a_link_works_once_and_ends_every_other_token(stranger, ada, token):
    script = stranger.holding(ada.ask("POST", "/me/tokens", name="a thief's")["token"])
    assert stranger.holding(token).status("GET", "/me") == 401
    assert sorted(at_once(lambda _: resetting(stranger, token), range(6))) == [200] + [422] * 5
    assert ada.status("GET", "/me") == script.status("GET", "/me") == 401
    stranger.sign_in("Ada", NEW)


def test_a_link_expires_after_an_hour(stranger, token, begin):
    with begin() as database:
        mailed = database.query(Token).filter_by(kind="recovery").one()
        assert timedelta(minutes=59) < mailed.expires_at - now() <= timedelta(hours=1)
        database.execute(update(Token).values(expires_at=now()))
    assert resetting(stranger, token) == 422


def test_a_new_address_ends_the_links_sent_to_the_old(stranger, ada, token):
    ada.ask("PUT", "/me/email", password=PASSWORD, email="new@example.org")
    assert resetting(stranger, token) == 422


def test_a_sign_in_is_no_recovery_link(stranger, ada):
    assert resetting(stranger, ada.headers["Authorization"].split()[1]) == 422


def test_the_answer_does_not_tell_who_has_an_account(stranger, ada, ben, inbox):
    asked = ["nobody", "nobody@example.org", "ben", "dork", "", "ADA@example.org"]
    answers = [stranger.send("POST", "/recoveries", account=account) for account in asked]
    assert len({(one.status_code, one.content, str(one.headers)) for one in answers}) == 1
    assert inbox.mails.qsize() == 1


def test_one_mail_serves_all_the_accounts_of_an_address(stranger, ada, inbox):
    stranger.register("sibling", email="Ada@Example.org")
    stranger.ask("POST", "/recoveries", account="ada@example.org")
    _, second = inbox.next_links(to="ada@example.org")
    assert resetting(stranger, second.partition("#")[2]) == 200
    stranger.sign_in("sibling", NEW)
    stranger.sign_in("Ada")


def test_the_link_cannot_be_pointed_elsewhere(stranger, ada, inbox, open_site):
    forged = {"Host": "elsewhere.example"}
    stranger.ask("POST", "/recoveries", headers=forged, account="ada")
    assert "elsewhere" not in inbox.next_links(to="ada@example.org")[0]
    behind_a_proxy = open_site(smtp_url=inbox.url, base_url="https://ours.example/")
    Person(behind_a_proxy).ask("POST", "/recoveries", headers=forged, account="ada")
    assert inbox.next_links(to="ada@example.org")[0].startswith(
        "https://ours.example/new-password#"
    )


def test_with_no_mail_server_the_link_goes_to_the_console(ada, open_site, capsys):
    visitor = Person(open_site())
    visitor.ask("POST", "/recoveries", account="ada")
    token = capsys.readouterr().err.partition("#")[2].split()[0]
    assert resetting(visitor, token) == 200


def test_a_mail_servers_password_is_never_sent_in_the_clear(ada, open_site, inbox, caplog):
    visitor = Person(open_site(smtp_url=inbox.url.replace("//", "//user:secret@")))
    visitor.ask("POST", "/recoveries", account="ada")
    assert ("STARTTLS" in caplog.text, inbox.mails.qsize()) == (True, 0)


def test_a_reset_ends_the_lock_on_wrong_passwords_at_every_address(open_site, ada, begin):
    site = open_site(rate_limits="memory://")
    locked_out = Person(site)
    guesses = [locked_out.status("POST", "/login", username="ada", password="x") for _ in range(11)]
    assert guesses[-1] == 429
    with begin() as database:
        link = recovery.link_for(database, users.require(database, "ada"), "")
    phone = Person(TestClient(site.app, client=("192.0.2.1", 1)))
    phone.ask("POST", "/password-resets", token=link.partition("#")[2], new_password="a new one")
    assert locked_out.sign_in("ada", "a new one").get("/me")["username"] == "Ada"
