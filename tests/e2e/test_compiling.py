"""A site that has just been installed, and so has compiled nothing."""

from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.games import TOLL_ROAD
from tests.support.player import cue
from tests.support.studio import button


def test_a_hint_says_that_it_waits_for_compiling_and_a_later_one_does_not(page, tmp_path):
    with Site(tmp_path, settings={"NUMBA_CACHE_DIR": str(tmp_path / "compiled")}) as site:
        game = site.post("/fortresses", text=TOLL_ROAD)["id"]
        page.goto(f"{site.url}/f/{game}/play")
        button(page, "Hint").click()
        expect(cue(page)).to_contain_text("The server is compiling its engine", timeout=60_000)
        expect(cue(page)).to_contain_text("2 moves to win", timeout=300_000)

        held = []
        page.route("**/solutions", lambda route: held.append(route))
        page.keyboard.press("ArrowLeft")
        with page.expect_request("**/solutions"):
            button(page, "Hint").click()
        expect(cue(page)).to_have_text("Looking for a way to win…")
        held[0].continue_()
        expect(cue(page)).to_contain_text("to win.")
