import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import press
from tests.support.studio import paste, problems, publish, radio
from tests.support.texts import ONE_CRATE


@pytest.mark.journey
def test_write_play_publish_and_remix(page, tmp_path):
    with Site(tmp_path) as site:
        page.goto(site.url)
        page.get_by_role("link", name="Make", exact=True).click()
        paste(page, ONE_CRATE.replace("play_push", "play_psuh"))

        error = problems(page).get_by_role("button", name="Line 9, error")
        expect(error).to_contain_text('did you mean "play_push"?')
        expect(page.locator(".cm-lintRange-error")).to_have_text("play_psuh")
        error.click()  # selects the word at fault
        page.keyboard.type("play_push")
        expect(problems(page)).to_have_text("No errors.")

        page.get_by_role("tab", name="Play").click()
        expect(page.get_by_role("img", name="You are at 1, 1")).to_be_visible()
        press(page, "RRRR")
        expect(page.get_by_text("You win")).to_be_visible()

        publish(page)
        parent_url = page.url

        site.stop()
        site.start()
        page.goto(site.url)
        card = page.get_by_role("link", name="One Crate")
        expect(card).to_contain_text("by dork")
        expect(card.get_by_role("img", name="playable")).to_be_visible()
        card.click()

        page.get_by_role("link", name="Remix").click()
        radio(page, "Crate").click()
        page.get_by_role("textbox", name="Name").fill("Crate of pears")
        publish(page, name="Pears")

        expect(page.get_by_role("heading", name="Pears", level=1)).to_be_visible()
        expect(page.get_by_role("heading", name="Crate of pears")).to_be_visible()
        page.get_by_role("link", name="One Crate").click()
        expect(page).to_have_url(parent_url)
        expect(page.get_by_role("heading", name="One Crate")).to_be_visible()
