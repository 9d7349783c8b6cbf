import pytest
from playwright.sync_api import expect

from scripts.local_site import Site
from tests.support.browser import editor, expect_tick, paste, press, problems, publish
from tests.support.texts import ONE_CRATE


@pytest.fixture
def studio(page, site):
    page.goto(f"{site.url}/studio")
    expect(problems(page)).to_have_text("No errors.")
    return page


def cast(page):
    return page.get_by_role("list", name="Who is here")


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": content})


def test_a_new_draft_is_already_alive(studio):
    expect(cast(studio)).to_contain_text("Heron")
    expect(studio.get_by_text("tick 0", exact=True)).to_be_hidden()


def test_the_board_keeps_the_last_version_that_could_run(studio):
    paste(studio, ONE_CRATE)
    expect(cast(studio)).to_contain_text("Keeper")
    studio.keyboard.type("?")
    expect(studio.get_by_text("the last version that could run")).to_be_visible()
    expect(cast(studio)).to_contain_text("Keeper")
    studio.get_by_role("button", name="Publish").click()
    expect(studio.get_by_role("alert")).to_contain_text("First mend the error on line 27")


def test_typing_plays_nothing_until_escape_leaves_the_editor(studio):
    paste(studio, ONE_CRATE)
    expect(cast(studio)).to_contain_text("Keeper")
    studio.keyboard.type("// wasd pr")
    press(studio, "L")
    expect_tick(studio, 0)
    studio.keyboard.press("Escape")
    press(studio, "RRRR")
    expect(studio.get_by_text("You win")).to_be_visible()


def test_a_file_saved_on_windows_opens_and_can_be_undone(studio):
    open_file(studio, ONE_CRATE.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(cast(studio)).to_contain_text("Keeper")
    studio.get_by_role("button", name="Undo").click()
    expect(cast(studio)).to_contain_text("Heron")


@pytest.mark.parametrize(
    ("content", "message"),
    [(ONE_CRATE.encode("utf-16"), "is not UTF-8"), (b"/" * (2**20 + 1), "the limit is 1 MiB")],
    ids=["encoding", "size"],
)
def test_a_file_that_cannot_be_opened_leaves_the_draft(studio, content, message):
    open_file(studio, content)
    expect(studio.get_by_text(message)).to_be_visible()
    expect(editor(studio)).to_contain_text("Heron")


def test_a_download_opened_later_is_credited_to_its_parent(studio, site):
    studio.goto(f"{site.url}/f/{site.listed()['Crates']['id']}")
    with studio.expect_download() as download:
        studio.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "Crates.txt"
    studio.goto(f"{site.url}/studio")
    open_file(studio, download.value.path().read_bytes())
    expect(editor(studio)).to_contain_text("name: Crates")
    publish(studio, name="From a file")
    expect(studio.get_by_text("Remixed from")).to_have_text("Remixed from Crates by fortress")


def test_a_draft_survives_a_reload_and_a_remix_even_with_errors(studio, site):
    paste(studio, "Half a thought")
    studio.goto(f"{site.url}/studio?remix={site.listed()['Crates']['id']}")
    expect(editor(studio)).to_contain_text("name: Crates")
    studio.goto(f"{site.url}/studio")
    expect(editor(studio)).to_have_text("Half a thought")
    studio.get_by_role("button", name="Start over").click()
    expect(editor(studio)).to_contain_text("Heron")


def test_with_storage_blocked_it_says_so_and_still_publishes(page, site):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0; } })")
    page.goto(f"{site.url}/studio")
    paste(page, ONE_CRATE)
    expect(page.get_by_text("not saved")).to_be_visible()
    publish(page, name="Unsaved")
    expect(page.get_by_role("heading", name="Unsaved")).to_be_visible()


def test_with_the_server_away_it_says_so_and_recovers(page, tmp_path):
    with Site(tmp_path) as site:
        page.goto(f"{site.url}/studio")
        expect(problems(page)).to_have_text("No errors.")
        site.stop()
        paste(page, ONE_CRATE)
        expect(problems(page)).to_contain_text("The server cannot be reached")
        site.start()
        expect(cast(page)).to_contain_text("Keeper")
