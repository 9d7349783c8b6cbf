import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import PHONE, accessibility_faults, press
from tests.support.people import PASSWORD
from tests.support.studio import button, link, load, publish, radio, region, rules
from tests.support.texts import ONE_CRATE, SEEDED_POND


@pytest.fixture
def own_site(tmp_path, inbox):
    """With rate limits on, and a mail server."""
    with ExitStack() as sites:

        def start(**more):
            settings = {"FORTRESS_RATE_LIMITS": "", "FORTRESS_SMTP_URL": inbox.url, **more}
            return sites.enter_context(Site(tmp_path, settings=settings))

        yield start


def register(page, username, email=""):
    """From wherever the page is, and back to there."""
    link(page.get_by_role("banner"), "Sign in").click()
    link(page, "Make an account").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=False).first.fill(PASSWORD)
    page.get_by_label("E-mail address").fill(email)
    button(page, "Make my account").click()
    expect(link(page.get_by_role("banner"), username)).to_be_visible()


@pytest.mark.journey
def test_from_registering_to_recovery(page, new_context, own_site, inbox, database_url):
    site = own_site(FORTRESS_DATABASE_URL=database_url)
    ada, ben = page, new_context().new_page()

    # Ada makes a game, and signs up only then.
    ada.goto(f"{site.url}/studio")
    load(ada, ONE_CRATE)
    register(ada, "ada", "ada@example.org")
    button(ada, "Take it in").click()
    publish(ada)
    game = ada.url
    expect(link(ada.get_by_role("main"), "ada")).to_be_visible()

    # Ben finds it, likes it, remixes it, and takes the keeper with him.
    ben.goto(site.url)
    register(ben, "ben")
    ben.get_by_role("searchbox").fill("one crates")
    ben.keyboard.press("Enter")
    best = ben.get_by_role("list", name="Fortresses").get_by_role("link").first
    expect(best).to_contain_text("One Crate")
    best.click()
    button(ben, "Like 0").click()
    expect(button(ben, "Like 1")).to_have_attribute("aria-pressed", "true")
    button(ben, "Save Keeper to your backpack").click()
    expect(ben.get_by_text("It is in your backpack.")).to_be_visible()
    link(ben, "Remix").click()
    ben.get_by_role("textbox", name="Name").fill("Porter")
    publish(ben, "Two")
    expect(region(ben, "What changed")).to_contain_text("Renamed Keeper to Porter.")

    ben.goto(f"{site.url}/studio")
    button(ben, "Start a new one").click()
    button(ben, "Backpack").click()
    link(ben, "Use Keeper").click()
    ben.get_by_label("In place of Crate").select_option(label="Bring Crate along")
    expect(ben.get_by_role("dialog")).to_contain_text("Adds Crate")
    button(ben, "Add to the cast").click()
    expect(radio(ben, "Keeper")).to_be_checked()
    publish(ben, "A keeper in the pond")
    expect(ben.get_by_text("Borrowed from One Crate by ada")).to_have_count(2)

    ada.reload()
    expect(ada.get_by_text("Reused in A keeper in the pond").first).to_be_visible()
    link(ada, "Family tree").click()
    family = ada.get_by_role("list", name="Family tree").locator("> li")
    expect(family).to_have_text(["One Crate by ada", "Two by ben Renamed Keeper to Porter."])

    # Ben wins, and Ada watches how.
    ben.goto(f"{game}/play")
    ben.reload()
    press(ben, "DURRRR")
    button(ben, "Add my score").click()
    expect(link(ben, "You rank 1")).to_be_visible(timeout=120_000)
    ada.goto(game)
    expect(ada.get_by_text("· 1 play")).to_be_visible()
    expect(region(ada, "Fewest moves").get_by_role("row").last).to_have_text("1 ben 6 Watch")
    link(ada, "Watch").click()
    expect(ada.get_by_text("6 moves.")).to_be_visible()
    expect(ada.get_by_text("ben wins")).to_be_visible()
    expect(ada.get_by_text("Add my score")).to_be_hidden()

    # Ada forgets her password.
    elsewhere = new_context().new_page()
    elsewhere.goto(f"{site.url}/sign-in")
    link(elsewhere, "I forgot my password").click()
    elsewhere.get_by_label("Username or e-mail address").fill("ada@example.org")
    button(elsewhere, "Mail me a link").click()
    elsewhere.goto(*inbox.next_links(to="ada@example.org"))
    elsewhere.get_by_label("New password").fill("battery staple")
    elsewhere.keyboard.press("Enter")
    expect(elsewhere.get_by_text("You are signed in as ada")).to_be_visible()
    ada.goto(game)
    expect(link(ada.get_by_role("navigation", name="Site"), "Sign in")).to_be_visible()


def test_one_who_floods_is_told_why_and_keeps_the_draft(page, own_site):
    site = own_site()
    page.goto(f"{site.url}/studio")
    load(page, ONE_CRATE)
    for _ in range(12):
        assert page.request.post(f"{site.url}/api/v1/fortresses", data={"text": ONE_CRATE}).ok
    button(page, "Publish").click()
    button(page.get_by_role("dialog"), "Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("Too many fortresses published")
    page.reload()
    expect(radio(page, "Keeper")).to_be_visible()


def test_a_report_reaches_a_moderator_whom_the_command_appointed(page, new_context, own_site):
    site = own_site()
    rude = site.post("/fortresses", text=ONE_CRATE)["id"]
    visitor = new_context().new_page()
    visitor.goto(f"{site.url}/f/{rude}")
    visitor.get_by_text("Report").click()
    visitor.get_by_label("What is wrong with it?").fill("It is rude.\nVery.")
    button(visitor, "Send to the moderators").click()
    expect(visitor.get_by_text("Thank you.")).to_be_visible()

    page.goto(site.url)
    register(page, "teacher")
    site.command("admin", "promote", "teacher")
    assert (
        site.command("admin", "queue")
        == f"{rude}  reported 1  One Crate, by dork\n    It is rude.\\nVery.\n"
    )
    page.reload()
    link(page, "Moderation").click()
    assert accessibility_faults(page) == []
    button(page, "Hide").click()
    expect(page.get_by_text("It is hidden.")).to_be_visible()
    assert (visitor.reload().status, rude in site.command("export")) == (404, False)
    site.command("admin", "restore", rude)
    assert (visitor.reload().status, rude in site.command("export")) == (200, True)


def test_the_operator_can_let_in_a_user_with_no_address(page, site):
    site.post("/users", username="pupil", password=PASSWORD)
    page.goto(f"{site.url}/new-password#{site.command('admin', 'recover', 'pupil').split('#')[1]}")
    page.get_by_label("New password").fill("battery staple")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You are signed in as pupil")).to_be_visible()


def test_after_signing_out_back_shows_nothing_of_the_account(page, site):
    page.goto(f"{site.url}/stats")
    register(page, "previous", "previous@example.org")
    link(page, "Your account").click()
    link(page.get_by_role("banner"), "previous").click()
    button(page, "Sign out").click()
    page.wait_for_url(f"{site.url}/")
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in first")).to_be_visible()


def test_a_double_click_publishes_once_and_its_maker_can_retitle_and_delete_it(studio, site):
    button(studio, "Publish").click()
    dialog = studio.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Clicked twice")
    expect(dialog).to_contain_text("open data set under CC BY 4.0")
    dialog.locator("form").evaluate("form => [form.requestSubmit(), form.requestSubmit()]")
    expect(studio.get_by_role("heading", level=1)).to_have_text("Clicked twice")
    assert len(site.get("/api/v1/fortresses?name=clicked+twice").json()["items"]) == 1
    studio.get_by_text("Edit", exact=True).click()
    studio.get_by_label("Name").fill("Clicked once")
    button(studio, "Save").click()
    expect(studio.get_by_role("heading", level=1)).to_have_text("Clicked once")
    studio.get_by_text("Delete", exact=True).click()
    button(studio, "Delete it for good").click()
    studio.wait_for_url(f"{site.url}/")
    expect(studio.get_by_text("Your fortress is deleted.")).to_be_visible()
    assert "Clicked once" not in site.listed()


def test_another_sites_form_changes_nothing(page, site, tmp_path):
    page.goto(site.url)
    register(page, "victim")
    trap = tmp_path / "trap.html"
    trap.write_text(f'<form method="post" action="{site.url}/api/v1/logout"><button>Go</button>')
    elsewhere = page.context.new_page()
    elsewhere.goto(trap.as_uri())
    button(elsewhere, "Go").click()
    expect(elsewhere.get_by_text("came from another site")).to_be_visible()
    page.reload()
    expect(link(page, "victim")).to_be_visible()


def test_an_entity_is_dragged_from_the_drawer_and_its_random_binding_is_what_was_shown(page, site):
    page.goto(f"{site.url}/f/{site.post('/fortresses', text=SEEDED_POND, listed=False)['id']}")
    register(page, "collector")
    button(page, "Save Heron to your backpack").click()
    expect(page.get_by_text("It is in your backpack.")).to_be_visible()
    page.goto(f"{site.url}/studio")
    load(page, ONE_CRATE)
    button(page, "Backpack").click()
    link(page, "Use Heron").drag_to(region(page, "The cast"))
    prey = page.get_by_label("In place of Frog").locator(":checked").text_content()
    button(page, "Add to the cast").click()
    assert f"if a {prey.removeprefix('Another ')} is within 4" in rules(page)[0]


def test_the_account_page_makes_tokens_gives_the_data_and_deletes(page, site):
    page.goto(f"{site.url}/stats")
    register(page, "leaver")
    link(page, "Your account").click()
    page.get_by_label("What the new token is for").fill("my bot")
    button(page, "Make a token").click()
    token = page.get_by_text("Copy it now").text_content().split()[-1]
    me = page.request.get(f"{site.url}/api/v1/me", headers={"Authorization": f"Bearer {token}"})
    assert me.json()["username"] == "leaver"
    assert accessibility_faults(page) == []
    button(page, "Revoke my bot").click()
    expect(button(page, "Revoke my bot")).to_be_hidden()
    with page.expect_download() as file:
        link(page, "Download my data").click()
    assert json.loads(file.value.path().read_bytes())["tokens"] == []
    page.get_by_text("Delete my account").click()
    password = region(page, "Your data").get_by_label("Password")
    password.fill("a wrong one")
    button(page, "Delete it for good").click()
    expect(page.get_by_text("That is not your password.")).to_be_visible()
    password.fill(PASSWORD)
    button(page, "Delete it for good").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    expect(link(page, "Sign in")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Your account is deleted.")).to_be_hidden()


def test_with_no_storage_signing_in_leaves_the_draft_open(page, site):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.goto(f"{site.url}/studio")
    page.get_by_role("textbox", name="Name").fill("Stork")
    with page.expect_popup() as other:
        link(page, "Sign in").click()
    expect(other.value.get_by_label("Username")).to_be_visible()
    expect(radio(page, "Stork")).to_be_visible()


@pytest.mark.browser_context_args(**PHONE)
def test_an_entity_is_reused_by_touch_alone(page, site):
    page.goto(f"{site.url}/f/{site.listed()['Guard Dog']['id']}")
    register(page, "thumb")
    button(page, "Save Dog to your backpack").tap()
    expect(page.get_by_text("It is in your backpack.")).to_be_visible()
    button(page, "Backpack").tap()
    link(page, "Use Dog").tap()
    button(page, "Add to the cast").tap()
    expect(radio(page, "Dog")).to_be_checked()
    page.reload()
    expect(radio(page, "Dog")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_preview_runs_under_the_pointer_and_counts_as_no_play(page, site):
    plays = site.listed()["Forest Fire"]["plays"]
    page.goto(site.url)
    card = page.get_by_role("link", name="Forest Fire")
    card.hover()
    first = card.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    page.wait_for_function(
        "first => document.querySelector('.card canvas').toDataURL() !== first", arg=first
    )
    page.mouse.move(0, 0)
    expect(card.locator("canvas")).to_have_count(0)
    assert site.listed()["Forest Fire"]["plays"] == plays
