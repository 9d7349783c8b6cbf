import re

import httpx

from scripts.local_site import Site

PAGES = "/ /f/{id} /f/{id}/play /f/{id}/preview.png /studio /account /docs /lab /nowhere"
CHANGING = "date", "set-cookie", "content-security-policy", "transfer-encoding", "content-length"


def lasting(answer):
    headers = {name: value for name, value in answer.headers.items() if name not in CHANGING}
    return answer.status_code, headers


def test_head_is_answered_wherever_get_is(tmp_path):
    with (
        Site(tmp_path) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client,
    ):
        described = site.get("/api/v1/openapi.json").json()["paths"]
        # A solution would wait for the compiler.
        routes = [path for path in described if "get" in described[path] and "solution" not in path]
        example = site.listed()["Crates"]["id"]
        files = re.findall(r'"(/static/[^"]+)"', site.get("/studio").text)
        for route in (*routes, *PAGES.split(), *files):
            path = route.format(id=example, username="fortress", revision=1)
            assert lasting(client.head(path)) == lasting(client.get(path)), path
        picture = f"/f/{example}/preview.png"
        assert int(client.head(picture).headers["content-length"]) == len(site.get(picture).content)
        assert client.head("/api/v1/login").status_code == 405
    assert "HEAD /f/{id}/play 200" in site.log
    assert "HEAD /api/v1/export 200" in site.log
    assert "Traceback" not in site.log
