"""People who take turns at one browser find nothing of each other's, and lose nothing."""

import json

from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import accessibility_faults, press
from tests.support.people import PASSWORD
from tests.support.studio import button, drafts, give_file, link, more, radio
from tests.support.texts import ONE_CRATE

STORAGE = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"
DRAFTS = "**/api/v1/drafts/*"


def sign_in(page, username):
    link(page.get_by_role("banner"), "Sign in").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    expect(link(page.get_by_role("banner"), username)).to_be_visible()


def rename(page, name, status):
    page.get_by_role("textbox", name="Name").fill(name)
    expect(page.get_by_text(status, exact=True)).to_be_visible()


def test_the_next_person_finds_nothing_of_the_last(page, tmp_path, database_url):
    with Site(tmp_path, settings={"FORTRESS_DATABASE_URL": database_url}) as site:
        game = site.post("/fortresses", text=ONE_CRATE)["id"]
        for username in ("ada", "ben"):
            site.post("/users", username=username, password=PASSWORD)
        page.goto(f"{site.url}/studio")
        rename(page, "Stranger", "saved in browser")
        page.goto(f"{site.url}/studio?tutorial")
        page.goto(f"{site.url}/studio?remix={game}")
        rename(page, "SecretBefore", "saved in browser")

        # Ada takes in her own draft, and not the stranger's.
        sign_in(page, "ada")
        assert accessibility_faults(page) == []
        button(page, "Take in One Crate").click()
        expect(page.get_by_text("It is in your account.")).to_be_visible()
        link(page, "Continue without").click()
        expect(radio(page, "SecretBefore")).to_be_checked()
        player = page.context.new_page()
        player.goto(f"{site.url}/f/{game}/play")
        press(player, "RRRR")
        expect(player.get_by_text("You win")).to_be_visible()
        page.context.route(DRAFTS, lambda route: route.abort())
        rename(page, "SecretUnsent", "on this device")

        # What cannot be sent holds up signing out.
        leaving = page.context.new_page()
        leaving.goto(f"{site.url}/account")
        asked = []
        leaving.on("dialog", lambda question: (asked.append(question.message), question.accept()))
        button(leaving, "Sign out").click()
        with leaving.expect_download() as file:
            button(leaving, "Download it").click()
        assert "SecretUnsent" in file.value.path().read_text()
        assert asked == ["Signing out also forgets which levels you have won here."]
        button(leaving, "Stay").click()
        page.context.unroute(DRAFTS)
        button(leaving, "Sign out").click()
        for tab in (leaving, page, player):
            tab.wait_for_url(f"{site.url}/")
            local, session = json.loads(tab.evaluate(STORAGE))
            assert (sorted(key.split(".")[1] for key in local), session) == (
                ["declined", "draft"],
                {},
            )
            assert "Secret" not in json.dumps(local)
        for _ in range(4):
            page.go_back()
            expect(page.get_by_role("main")).not_to_be_empty()
            assert "Secret" not in page.content()

        # She is not asked again. Her sign-in then ends by itself, with work unsent.
        page.goto(f"{site.url}/studio")
        page.goto(f"{site.url}/stats")
        sign_in(page, "ada")
        page.wait_for_url(f"{site.url}/stats")
        page.goto(f"{site.url}/studio")
        expect(radio(page, "SecretUnsent")).to_be_checked()
        page.context.clear_cookies(name="fortress_sign_in")
        rename(page, "SecretLapsed", "on this device")
        expect(page.get_by_text("Your sign-in has ended.")).to_be_visible()
        address = page.url
        leaving.reload()
        sign_in(leaving, "ben")
        page.wait_for_url(f"{site.url}/")
        link(leaving, "Continue without").click()
        page.goto(address)
        expect(drafts(page)).to_contain_text(["None yet"])
        assert "Secret" not in page.content()
        leaving.goto(f"{site.url}/account")
        button(leaving, "Sign out").click()
        sign_in(leaving, "ada")
        leaving.wait_for_url(f"{site.url}/")
        leaving.goto(address)
        expect(radio(leaving, "SecretLapsed")).to_be_checked()
        expect(leaving.get_by_text("saved in account")).to_be_visible()


def test_drafts_are_carried_in_a_file_restored_and_brought_back(studio, site, new_context):
    studio.evaluate("navigator.storage.persist = async () => (window.asked = true); 0")
    rename(studio, "Stork", "saved in browser")
    assert studio.evaluate("window.asked")
    more(studio, "Drafts")
    with studio.expect_download() as file:
        button(studio, "Download all").click()

    page = new_context().new_page()
    site.post("/users", username="carrier", password=PASSWORD)
    page.goto(f"{site.url}/u/carrier")
    sign_in(page, "carrier")
    link(page, "Your drafts").click()
    for outcome in ("1 draft is reopened.", "1 was here already."):
        give_file(page, button(page, "Reopen from a file"), file.value.path().read_bytes())
        expect(page.get_by_text(outcome)).to_be_visible()
    assert accessibility_faults(page) == []
    button(page, "Open").click()
    rename(page, "Crane", "saved in account")

    for restored in ("Stork", "Crane"):  # the first restoring kept what it replaced
        button(drafts(page), "History").click()
        page.get_by_role("dialog").get_by_role("listitem").first.get_by_role("button").click()
        button(page, "Restore").click()
        expect(radio(page, restored)).to_be_checked()

    button(drafts(page), "Delete").click()
    button(page, "Deleted drafts").click()
    button(page, "Bring back").click()
    expect(page.get_by_text("It is among your drafts.")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Open").click()
    expect(radio(page, "Crane")).to_be_checked()
