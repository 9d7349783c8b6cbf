"""A site that has just been installed, and so has compiled nothing."""

from playwright.sync_api import expect

from fortress.compile_waits import NOTICE
from scripts.local_site import Site
from tests.support.games import TOLL_ROAD
from tests.support.player import cue
from tests.support.studio import button

SCATTER = "-- FORTRESS SCATTER --\nG: random 1 to 2\n"


def test_no_page_waits_for_compiling_and_the_hint_that_does_says_so(page, tmp_path):
    with Site(tmp_path, settings={"NUMBA_CACHE_DIR": str(tmp_path / "compiled")}) as site:
        scattered = site.post("/fortresses", text=TOLL_ROAD + SCATTER)["id"]
        tails = "", "/play", "/scores", "/map.svg", "/preview.png", "/embed", "/offline.html"
        for path in ("/", "/guide", "/stats", *(f"/f/{scattered}{tail}" for tail in tails)):
            site.get(path)
        assert not (tmp_path / "compiled").exists()

        game = site.post("/fortresses", text=TOLL_ROAD)["id"]
        page.goto(f"{site.url}/f/{game}/play")
        button(page, "Hint").click()
        expect(cue(page)).to_contain_text("The server is compiling its engine", timeout=60_000)
        expect(cue(page)).to_contain_text("2 moves to win", timeout=300_000)
        assert NOTICE in site.log

        held = []
        page.route("**/solutions", lambda route: held.append(route))
        page.keyboard.press("ArrowLeft")
        with page.expect_request("**/solutions"):
            button(page, "Hint").click()
        expect(cue(page)).to_have_text("Looking for a way to win…")
        held[0].continue_()
        expect(cue(page)).to_contain_text("to win.")
