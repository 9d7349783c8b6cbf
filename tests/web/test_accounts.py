from datetime import timedelta

import pytest
from sqlalchemy import select, update

from fortress.web.accounts.tables import Token, User
from fortress.web.core.clock import now
from tests.support.people import PASSWORD, Person, at_once

NEW = "battery staple"


def registering(person, username, password=PASSWORD, **more):
    return person.send("POST", "/users", username=username, password=password, **more)


def test_a_user_registers_signs_in_is_credited_and_signs_out(stranger, ada):
    assert ada.get("/me").items() >= {"username": "Ada", "email": "ada@example.org"}.items()
    assert ada.publish().items() >= {"author": "Ada", "token": None}.items()
    profile = stranger.get("/users/ADA")
    assert (profile["username"], profile["fortresses"], "email" in profile) == ("Ada", 1, False)
    ada.ask("POST", "/logout")
    assert ada.status("GET", "/me") == ada.status("GET", "/fortresses") == 401


def test_the_cookie_is_hidden_from_scripts_and_signs_in(client, open_site, ada):
    def cookie_from(site):
        answer = Person(site).send("POST", "/login", username=" ada ", password=PASSWORD)
        return answer.headers["Set-Cookie"].split("; ")

    cookie, *flags = cookie_from(client)
    assert {"HttpOnly", "SameSite=lax"} <= set(flags)
    assert Person(client, Cookie=cookie).get("/me")["username"] == "Ada"
    assert (
        "Secure" in flags,
        "Secure" in cookie_from(open_site(base_url="https://a.example")),
    ) == (False, True)


def test_a_name_is_taken_in_any_case_or_width_and_two_are_reserved(stranger, ada):
    for name in ("ADA", "\N{FULLWIDTH LATIN SMALL LETTER A}da", "Dork", "fortress"):
        assert registering(stranger, name).status_code == 409
    for name in ("dork", "fortress", "nobody", "Ada"):
        assert stranger.status("POST", "/login", username=name, password="") == 401


@pytest.mark.both_databases
def test_of_simultaneous_registrations_of_one_name_one_succeeds(stranger, begin):
    answers = at_once(lambda name: registering(stranger, name), ["twin", "Twin", "TWIN"] * 10)
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 29


@pytest.mark.parametrize(
    ("fields", "mentions"),
    [
        ({"username": "two words"}, "letters"),
        ({"username": "../x"}, "letters"),
        ({"username": "a\0b"}, "username"),
        ({"username": "d\N{CYRILLIC SMALL LETTER O}rk"}, "alphabets"),
        ({"username": "dork\N{HANGUL FILLER}"}, "letters"),
        ({"password": "short"}, "at least 8"),
        ({"password": "x" * 5000}, "200"),
        ({"email": "a@b.org\r\nBcc: c@d.org"}, "email"),
        ({"email": "a@b.org, c@d.org"}, "name@example.org"),
    ],
)
def test_a_bad_registration_is_told_why(stateless, fields, mentions):
    answer = registering(Person(stateless), **{"username": "fine", **fields})
    assert (answer.status_code, mentions in answer.json()["detail"]) == (422, True)


def test_any_script_makes_a_name_and_any_keyboard_the_same_password(stranger):
    assert registering(stranger, "猫_1", "cafe\N{COMBINING ACUTE ACCENT} noir").status_code == 201
    stranger.sign_in("猫_1", "caf\N{LATIN SMALL LETTER E WITH ACUTE} noir").publish()
    assert (
        "/u/%E7%8C%AB_1"
        in stranger.page(f"/f/{stranger.get('/fortresses')['items'][0]['id']}").text
    )
    assert stranger.page("/u/猫_1").status_code == 200


def test_a_new_password_ends_other_sign_ins_but_not_this_one_or_api_tokens(stranger, ada):
    elsewhere = stranger.sign_in("Ada")
    script = stranger.holding(ada.ask("POST", "/me/tokens", name="bot")["token"])
    assert ada.status("PUT", "/me/password", password="wrong", new_password=NEW) == 403
    ada.ask("PUT", "/me/password", password=PASSWORD, new_password=NEW)
    assert [one.status("GET", "/me") for one in (ada, script, elsewhere)] == [200, 200, 401]
    assert stranger.status("POST", "/login", username="Ada", password=PASSWORD) == 401
    stranger.sign_in("Ada", NEW)


def test_an_api_token_acts_as_its_user_until_it_is_revoked(stranger, ada):
    made = ada.ask("POST", "/me/tokens", name="bot")
    script = stranger.holding(made.pop("token"))
    assert (script.publish()["author"], ada.get("/me/tokens")["items"]) == ("Ada", [made])
    ada.ask("DELETE", f"/me/tokens/{made['id']}")
    assert script.status("POST", "/fortresses", text="") == 401


def test_no_token_or_password_is_stored_as_it_is(ada, begin):
    secrets = [PASSWORD, ada.headers["Authorization"].split()[1]]
    secrets.append(ada.ask("POST", "/me/tokens", name="bot")["token"])
    with begin() as database:
        stored = str([database.execute(select(table.__table__)).all() for table in (User, Token)])
    assert "$argon2id$" in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_a_sign_in_expires(ada, begin):
    with begin() as database:
        database.execute(update(Token).values(expires_at=now() - timedelta(seconds=1)))
    assert ada.status("GET", "/me") == 401


@pytest.mark.parametrize(
    ("asked", "goes"),
    [
        ("/studio?draft=1", "/studio?draft=1"),
        ("//a.example", "/"),
        ("/\\a.example", "/"),
        ("/\t/a.example", "/"),
        ("javascript:1", "/"),
    ],
)
def test_signing_in_leads_back_only_to_this_site(stateless, asked, goes):
    stateless.cookies.clear()
    assert f'data-go="{goes}"' in stateless.get("/sign-in", params={"next": asked}).text
