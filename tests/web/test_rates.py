import time

import pytest

from fortress.web.core.errors import SiteError
from fortress.web.core.rate_limits.limiter import Limiter, Rate
from tests.support.people import PASSWORD, Person, at_once
from tests.support.redis import redis_server
from tests.support.texts import ONE_CRATE


@pytest.fixture
def client(open_site):
    return open_site(rate_limits="memory://")


def publishing(person, **headers):
    return person.send("POST", "/fortresses", headers=headers, text=ONE_CRATE)


def test_a_class_behind_one_address_all_succeed_beside_one_who_floods(stranger):
    flooder = stranger.register("flooder")
    answers = [publishing(flooder) for _ in range(100)]
    assert [answer.status_code for answer in answers] == [201] * 12 + [429] * 88
    assert "the limit is 12 per 1 minute. Try again in" in answers[-1].json()["detail"]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60

    def attend(number):
        newcomer = stranger.in_a_new_browser() if number % 2 else stranger
        pupil = newcomer.register(f"pupil{number}")
        return [publishing(pupil).status_code for _ in range(3)]

    assert at_once(attend, range(30)) == [[201] * 3] * 30


def test_a_flood_under_ever_new_cookies_meets_the_limit_of_its_address(stranger):
    statuses = [
        stranger.in_a_new_browser().status("POST", "/recoveries", account="x") for _ in range(201)
    ]
    assert statuses == [204] * 200 + [429]


def test_a_first_page_gives_a_browser_its_cookie_and_later_ones_keep_it(stranger):
    assert "HttpOnly" in stranger.page("/").headers["Set-Cookie"]
    browser = stranger.in_a_new_browser()
    assert browser.page("/").headers["Set-Cookie"].startswith(f"{browser.headers['Cookie']};")


def test_guessing_a_password_is_slowed_but_signing_in_often_is_not(stranger, ada, ben):
    def signing_in(name, password):
        return stranger.status("POST", "/login", username=name, password=password)

    assert {signing_in("ben", PASSWORD) for _ in range(15)} == {200}
    assert [signing_in("Ada", "guess") for _ in range(11)] == [401] * 10 + [429]
    assert (signing_in("ADA", PASSWORD), signing_in("ben", PASSWORD)) == (429, 200)


def test_no_one_is_mailed_more_than_five_times_an_hour(open_site, inbox, ada):
    stranger = Person(open_site(rate_limits="memory://", smtp_url=inbox.url))
    assert {stranger.status("POST", "/recoveries", account="ada") for _ in range(8)} == {204}
    assert inbox.mails.qsize() == 5


@pytest.mark.both_databases
def test_a_double_click_publishes_once(stranger, ada):
    key = {"Idempotency-Key": "one click"}
    for person in (ada, stranger.in_a_new_browser()):
        assert (
            len(set(at_once(lambda _, who=person: publishing(who, **key).json()["id"], range(6))))
            == 1
        )
    ada.publish("Another", headers=key)
    assert stranger.names("/fortresses?limit=4")[:3] == ["Another", "One Crate", "One Crate"]
    assert stranger.get("/fortresses?limit=4")["items"][3]["author"] == "fortress"


@pytest.fixture
def redis():
    with redis_server() as server:
        yield server


def test_processes_share_their_limits_through_redis(open_site, ada, redis):
    both = [Person(open_site(rate_limits=redis.url), **ada.headers) for _ in range(2)]
    statuses = [publishing(both[turn % 2]).status_code for turn in range(14)]
    assert statuses == [201] * 12 + [429] * 2


@pytest.mark.parametrize("outage", ["stopped", "suspended"])
def test_without_redis_a_process_goes_on_with_its_own_count(open_site, ada, redis, caplog, outage):
    guesser = Person(open_site(rate_limits=redis.url))

    def guesses(count):
        wrong = {"username": "ada", "password": "guess"}
        return [guesser.status("POST", "/login", **wrong) for _ in range(count)]

    assert guesses(4) == [401] * 4
    with getattr(redis, outage)():
        assert guesses(8) == [401] * 6 + [429] * 2
    # Each request that waits for it says so.
    assert caplog.text.count("Redis did not answer") == 1


def test_limits_are_shared_again_when_redis_returns(redis):
    one, other = Limiter(redis.url), Limiter(redis.url)

    def is_shared(who):
        for _ in range(5):
            one.count(Rate.RECOVERING, who)
        try:
            other.count(Rate.RECOVERING, who)
        except SiteError:
            return True
        time.sleep(0.1)
        return False

    with redis.stopped():
        assert not is_shared("meanwhile")
    assert any(is_shared(f"later {attempt}") for attempt in range(300))
