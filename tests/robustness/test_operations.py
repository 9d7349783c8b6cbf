"""What befalls a real server, and what its operator does."""

import json
import os
import re
import shlex
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Semaphore

import httpx
import pytest

from scripts.local_site import Site
from tests.support.mail import mail_server
from tests.support.people import PASSWORD
from tests.support.requirements import ROOT
from tests.support.texts import ONE_CRATE

ADA = {"username": "ada", "password": PASSWORD}


def caller(site, **options):
    # httpx can close an idle connection just as another thread takes it.
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(
        base_url=site.url, trust_env=False, verify=False, timeout=60, limits=limits, **options
    )


@pytest.mark.slow
def test_a_kill_during_a_burst_loses_nothing_that_was_acknowledged(tmp_path, database_url):
    acknowledged, some = [], Semaphore(0)
    with Site(tmp_path, settings={"FORTRESS_DATABASE_URL": database_url}) as site:

        def burst():
            with suppress(httpx.TransportError), caller(site) as client:
                while True:
                    answer = client.post("/api/v1/fortresses", json={"text": ONE_CRATE})
                    acknowledged.append(answer.raise_for_status().json()["id"])
                    some.release()

        with ThreadPoolExecutor(12) as publishers:
            bursts = [publishers.submit(burst) for _ in range(12)]
            enough = all(some.acquire(timeout=60) for _ in range(60))
            os.kill(site.pid, signal.SIGKILL)
        assert (enough, [one.result() for one in bursts]) == (True, [None] * 12)
        site.stop()
        site.start()
        with caller(site) as client:
            texts = [client.get(f"/api/v1/fortresses/{one}/text").text for one in acknowledged]
    assert all("0: play_push *" in text for text in texts)


@pytest.mark.slow
def test_without_postgresql_all_is_a_503_and_the_site_recovers_by_itself(tmp_path, postgres_server):
    settings = {"FORTRESS_DATABASE_URL": postgres_server.new_database()}
    with Site(tmp_path, settings=settings) as site, caller(site) as client:
        site.post("/users", **ADA)
        token = {"Authorization": f"Bearer {site.post('/login', **ADA)['token']}"}
        page = f"/f/{site.listed()['Crates']['id']}"

        def answers():
            reads = [client.get(path) for path in ("/healthz", "/", page, "/api/v1/fortresses")]
            write = client.post("/api/v1/fortresses", json={"text": ONE_CRATE})
            return [*reads, client.get("/", headers=token), write]

        assert all(answer.is_success for answer in answers())
        postgres_server.stop()
        try:
            assert {(one.status_code, one.headers["Retry-After"]) for one in answers()} == {
                (503, "5")
            }
        finally:
            postgres_server.start()
        assert all(answer.is_success for answer in answers())


@pytest.mark.slow
def test_with_postgresql_suspended_a_crowd_gets_503_and_the_site_recovers(
    tmp_path, postgres_server
):
    settings = {"FORTRESS_DATABASE_URL": postgres_server.new_database()}
    with Site(tmp_path, settings=settings) as site, caller(site) as client:
        site.post("/users", **ADA)
        token = {"Authorization": f"Bearer {site.post('/login', **ADA)['token']}"}
        calls = [
            lambda: client.get("/healthz"),
            lambda: client.get("/"),
            lambda: client.get("/", headers=token),
            lambda: client.post("/api/v1/fortresses", json={"text": ONE_CRATE}),
        ]
        with ThreadPoolExecutor(100) as crowd:
            assert all(crowd.map(lambda call: call().is_success, calls * 5))  # fills the pool
            with postgres_server.suspended():
                assert set(crowd.map(lambda call: call().status_code, calls * 100)) == {503}
        assert all(call().is_success for call in calls)
    assert site.log.count("it is still silent") > 200  # most were answered without a wait


@pytest.mark.slow
def test_with_mail_down_an_account_is_made_kept_and_later_recovered(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"FORTRESS_SMTP_URL": f"smtp://127.0.0.1:{port}"}
    with Site(tmp_path, settings=settings) as site, caller(site) as client:
        site.post("/users", **ADA, email="ada@example.org")
        assert client.post("/api/v1/recoveries", json={"account": "ada"}).status_code == 204
        site.stop()  # which waits for the mail to fail
        assert "A mail could not be sent" in site.log
        site.start()
        assert site.post("/login", **ADA)["token"]
        with mail_server(port) as inbox:
            client.post("/api/v1/recoveries", json={"account": "ada"})
            (link,) = inbox.next_links("ada@example.org")
        assert site.post("/password-resets", token=link.split("#")[1], new_password=PASSWORD)[
            "token"
        ]


@pytest.mark.slow
def test_several_workers_log_json_without_secrets_and_trust_their_proxy(tmp_path):
    settings = {"FORTRESS_LOG_FORMAT": "json", "FORTRESS_RATE_LIMITS": ""}
    proxied = {
        "Host": "fortress.example",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-For": "203.0.113.9",
    }
    with (
        Site(tmp_path, settings=settings, options=["--workers", "2"]) as site,
        caller(site, headers=proxied) as client,
    ):
        client.post("/api/v1/users", json={**ADA, "email": "ada@example.org"})
        signed_in = client.post("/api/v1/login", json=ADA)
        assert "Secure" in signed_in.headers["set-cookie"]
        unlisted = site.post("/fortresses", text=ONE_CRATE, listed=False)
        assert (
            f'"https://fortress.example/f/{unlisted["id"]}/'
            in client.get(f"/f/{unlisted['id']}").text
        )
        client.get("/?name=my+secret")
    lines = [json.loads(line) for line in site.log.splitlines()]
    assert {("POST", "/api/v1/login", 200), ("GET", "/f/{id}", 200)} <= {
        (line.get("method"), line.get("route"), line.get("status")) for line in lines
    }
    tokens = signed_in.json()["token"], unlisted["token"], unlisted["id"]
    assert [one for one in (*tokens, PASSWORD, "ada@", "secret", "203.0") if one in site.log] == []


@pytest.mark.parametrize("kind", ["SQLite", "PostgreSQL"])
@pytest.mark.slow
def test_the_manuals_backup_of_a_running_site_restores_it_whole(tmp_path, request, kind):
    manual = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    back_up, restore, *_ = re.findall("`(.*?)`", re.search(rf"(?m)^\| {kind} \|.*", manual)[0])
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup"
    for folder in (old, new / "data"):
        folder.mkdir(parents=True)
    server = request.getfixturevalue("postgres_server") if kind == "PostgreSQL" else None
    urls = [server.new_database() if server else "" for _ in range(2)]

    def run(command, url):
        program, *words = shlex.split(command.replace("FILE", str(file)).replace("URL", url))
        subprocess.run([server.programs / program, *words], check=True) if server else site.command(
            *words
        )

    with Site(old, settings={"FORTRESS_DATABASE_URL": urls[0]}) as site:
        site.post("/users", **ADA)
        site.post("/fortresses", text=ONE_CRATE, parent_id=site.listed()["Crates"]["id"])
        before = site.get("/api/v1/export").text.splitlines()[1:]
        run(back_up, urls[0])
    run(restore, urls[1]) if server else file.rename(new / "data" / restore)
    with Site(new, settings={"FORTRESS_DATABASE_URL": urls[1]}) as restored:
        assert restored.get("/api/v1/export").text.splitlines()[1:] == before
        assert restored.post("/login", **ADA)["token"]
        assert restored.post("/fortresses", text=ONE_CRATE)["id"]
