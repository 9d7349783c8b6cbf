"""The site with the settings that docker-compose.yml gives it. No test needs Docker."""

import re

import httpx
import yaml

from scripts.local_site import Site
from tests.support.people import PASSWORD
from tests.support.requirements import ROOT

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text(encoding="utf-8"))["services"]


def test_the_database_has_no_password_until_one_is_chosen():
    password = SERVICES["database"]["environment"]["POSTGRES_PASSWORD"]
    assert re.fullmatch(r"\$\{POSTGRES_PASSWORD:\?.+\}", password)
    assert SERVICES["site"]["environment"]["PGPASSWORD"] == password


def test_cookies_are_secure_behind_a_tls_proxy_and_work_without_one(tmp_path):
    given = SERVICES["site"]["environment"]
    settings = {
        name: re.sub(r"\$\{\w+:-(.*)\}", r"\1", given[name])
        for name in ("FORTRESS_BASE_URL", "FORWARDED_ALLOW_IPS")
    }
    account = {"username": "ada", "password": PASSWORD}
    with (
        Site(tmp_path, settings=settings) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client,
    ):
        site.post("/users", **account)
        for headers in ({"X-Forwarded-Proto": "https"}, {}):
            page = client.get("/", headers=headers)
            signed_in = client.post("/api/v1/login", json=account, headers=headers)
            client.cookies.clear()
            for answer in (page, signed_in):
                assert ("Secure" in answer.headers["set-cookie"]) == bool(headers)
                assert ("strict-transport-security" in answer.headers) == bool(headers)
