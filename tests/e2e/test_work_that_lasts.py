"""A maker comes back on another computer, learns where a player got stuck, and mends the game."""

import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import expect_tick, press
from tests.support.people import PASSWORD
from tests.support.released import BROWSER
from tests.support.studio import button, editor, load, paste, problems, publish, radio, write
from tests.support.texts import ONE_CRATE

NEARER = ONE_CRATE.replace("#@.*..X#", "#@.*X..#")


def signed_in(new_context, site, username):
    page = new_context(base_url=site.url).new_page()
    page.goto("/sign-in?next=/guide")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url("/guide")
    return page


def expect_saved(page):
    expect(page.get_by_text("saved in account", exact=True)).to_be_visible()


@pytest.mark.journey
def test_a_draft_is_published_commented_on_and_updated(new_context, database_url, tmp_path):
    with Site(tmp_path, settings={"FORTRESS_DATABASE_URL": database_url}) as site:
        for username in ("maker", "player"):
            site.post("/users", username=username, password=PASSWORD)

        home = signed_in(new_context, site, "maker")
        home.goto("/studio")
        paste(home, ONE_CRATE.replace("play_push", "play_psuh"))
        expect(problems(home)).to_contain_text("play_psuh")
        expect_saved(home)

        school = signed_in(new_context, site, "maker")
        school.goto("/studio")
        write(school)
        expect(editor(school)).to_contain_text("play_psuh")
        load(school, ONE_CRATE)
        publish(school)
        old_link = school.url

        player = signed_in(new_context, site, "player")
        player.goto(f"{old_link}/play")
        press(player, "RRR")
        button(player, "Share").click()
        button(player, "Comment on this moment").click()
        player.get_by_label("Your comment").fill("The target is too far")
        button(player, "Post").click()
        player.get_by_role("link", name="See the comments").click()
        old_replay = player.get_by_role("link", name="Watch: level 1, tick 3").get_attribute("href")

        home.goto("/inbox")
        expect(home.get_by_text("The target is too far")).to_be_visible()
        home.get_by_role("link", name="commented on").click()
        expect(home.get_by_role("heading", name="Comments")).to_be_visible()
        home.goto("/inbox")
        expect(home.locator("li[data-unread]")).to_have_count(0)
        home.goto(old_link)
        home.get_by_role("link", name="How far players get").click()
        expect(home.get_by_role("row", name="Level 1").get_by_role("cell")).to_have_text(
            ["1", "0", "0%"]
        )
        home.get_by_role("link", name="Edit in the studio").click()
        expect(radio(home, "Keeper")).to_be_visible()
        load(home, NEARER)
        button(home, "Publish").click()
        home.get_by_label("Note").fill("The target is nearer")
        button(home.get_by_role("dialog"), "Update").click()
        home.wait_for_url(old_link)
        expect(home.get_by_text("The target is nearer")).to_be_visible()
        expect(home.get_by_text("The target is too far")).to_be_visible()
        assert len(home.request.get("/api/v1/drafts").json()["items"]) == 1

        player.goto(f"{old_link}/play")
        press(player, "RR")
        expect(player.get_by_text("You win")).to_be_visible()

        # Two keys now win, so only the old map lets the run reach its third.
        player.goto(old_replay)
        expect(player.get_by_role("img", name="You are at 4, 1")).to_be_visible()
        button(player, "Start").click()
        expect(player.get_by_role("img", name="You are at 1, 1")).to_be_visible()
        expect(player.get_by_role("img", name="You are at 4, 1")).to_be_visible()
        press(player, "R")
        expect(player.get_by_text("You win")).to_be_visible()


def test_a_replay_link_of_the_first_release_plays_the_first_revision(page, site):
    replay = BROWSER["replay"]
    game = site.post("/fortresses", text=replay["text"], listed=False)
    updated = page.request.post(
        f"{site.url}/api/v1/fortresses/{game['id']}/revisions",
        data={"text": ONE_CRATE},
        headers={"Authorization": f"Bearer {game['token']}"},
    )
    assert updated.json()["revision"] == 2
    page.goto(f"{site.url}/f/{game['id']}/play{replay['fragment']}")
    page.wait_for_url("**/play?revision=1#*")
    button(page, "Look inside").click()
    expect_tick(page, 10)


def test_from_an_older_revision_the_latest_opens_at_the_same_level(page, site):
    text = ONE_CRATE + "\n-- FORTRESS LEVEL --\nname: Second\n######\n#@*X.#\n######\n"
    game = site.post("/fortresses", text=text, listed=False)
    page.request.post(
        f"{site.url}/api/v1/fortresses/{game['id']}/revisions",
        data={"text": text.replace("Second", "Mended")},
        headers={"Authorization": f"Bearer {game['token']}"},
    )
    page.goto(f"{site.url}/f/{game['id']}/play?revision=1#seed=7&keys=L&tick=1&level=2&replay=2")
    page.get_by_role("link", name="Play the latest").click()
    expect(page.get_by_text("Mended").first).to_be_visible()
