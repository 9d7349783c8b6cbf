import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.support.people import PASSWORD, Person, at_once
from tests.support.requirements import missing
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
    assert "Set-Cookie" not in stranger.in_a_new_browser().page("/").headers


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


def test_processes_share_their_limits_through_redis_and_go_on_without_it(open_site, ada, caplog):
    program = shutil.which("redis-server") or missing("Redis", "the test of shared limits")
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        options = ["--port", "0", "--unixsocket", socket, "--save", ""]
        with subprocess.Popen([program, *options], cwd=folder, stdout=subprocess.DEVNULL) as redis:
            try:
                while not socket.exists() and redis.poll() is None:
                    time.sleep(0.02)
                both = [
                    Person(open_site(rate_limits=f"redis+unix://{socket}"), **ada.headers)
                    for _ in range(2)
                ]
                statuses = [publishing(both[turn % 2]).status_code for turn in range(14)]
            finally:
                redis.terminate()
    assert statuses == [201] * 12 + [429] * 2
    assert publishing(both[0]).status_code == 201
    assert "storage did not answer" in caplog.text
