"""A site that has just been installed, and so has compiled nothing."""

import httpx
import pytest

from fortress.compile_waits import NOTICE
from scripts.local_site import Site
from tests.support.games import TOLL_ROAD


@pytest.mark.slow
def test_no_page_needs_the_engine_and_the_route_that_waits_for_it_says_why(tmp_path):
    with Site(tmp_path, settings={"NUMBA_CACHE_DIR": str(tmp_path / "compiled")}) as site:
        scattered = TOLL_ROAD + "-- FORTRESS SCATTER --\nG: random 1 to 2\n"
        game = site.post("/fortresses", text=scattered)["id"]
        pages = "", "/play", "/scores", "/map.svg", "/preview.png", "/embed", "/offline.html"
        for path in ("/", "/guide", "/stats", *(f"/f/{game}{page}" for page in pages)):
            assert site.get(path).status_code == 200
        assert not (tmp_path / "compiled").exists()

        body = {"text": TOLL_ROAD, "ticks": 1}
        answer = httpx.post(
            f"{site.url}/api/v1/simulations", json=body, timeout=300, trust_env=False
        )
        assert (answer.status_code, NOTICE in answer.headers["Server-Timing"]) == (200, True)
        assert NOTICE in site.log
