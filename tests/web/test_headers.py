import mimetypes
import re

import pytest

from fortress.web.core.pages.assets import MEDIA_TYPES, STATIC_FOLDER


@pytest.mark.parametrize("path", ["/", "/lab", "/nowhere", "/api/v1/fortresses", "/static/none.js"])
def test_every_answer_allows_nothing_from_elsewhere(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert ("unsafe" in policy, policy.endswith("frame-ancestors 'none'")) == (False, True)
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == (
        "nosniff",
        "same-origin",
    )
    assert "strict-transport-security" not in headers


def test_only_the_embedded_player_may_be_framed_and_a_nonce_is_used_once(open_site, publish):
    client = open_site(base_url="https://fortress.example")
    embedded = client.get(f"/f/{publish()['id']}/embed").headers
    assert "frame-ancestors" not in embedded["content-security-policy"]
    assert embedded["strict-transport-security"] == "max-age=31536000"
    assert len({client.get("/guide").headers["content-security-policy"] for _ in range(2)}) == 2


def test_a_script_is_compressed_and_kept_for_a_year(stateless):
    script = stateless.get(re.findall(r'src="(/static/[^"]+)"', stateless.get("/guide").text)[-1])
    assert script.headers["content-encoding"] == "gzip"
    assert script.headers["cache-control"] == "public, max-age=31536000, immutable"


def test_no_built_file_takes_its_type_from_the_machine(stateless, monkeypatch):
    mimetypes.init()
    samples = {file.suffix: file for file in STATIC_FOLDER.rglob("*.*")}
    for suffix, file in samples.items():
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        assert mimetypes.guess_type(file)[0] == "text/plain"
        answer = stateless.get(f"/static/{file.relative_to(STATIC_FOLDER).as_posix()}")
        assert answer.headers["content-type"] == MEDIA_TYPES[suffix]
    assert MEDIA_TYPES[".js"].startswith("text/javascript")


def test_the_api_reference_has_every_route_and_no_dead_link(stateless):
    page = stateless.get("/docs").text
    for path, operations in stateless.get("/api/v1/openapi.json").json()["paths"].items():
        assert all(f"{method.upper()} {path}<" in page for method in operations)
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
    assert re.findall(r'(?:src|href)="(?:https?:)?//', page) == []
