import pytest
from playwright.sync_api import expect

import fortress
from fortress.examples import load_examples
from tests.support.studio import (
    button,
    census,
    details,
    download,
    editor,
    publish,
    radio,
    share,
    start,
    tab,
    write,
)

NAMES = {"Heron": ("ü", 'Über "it\'s"'), "Frog": ("猫", "</script><b>"), "Reed": ("🐺", "مرحبا")}


@pytest.mark.journey
def test_any_text_survives_the_text_tab_a_link_a_file_and_a_page(studio, new_context):
    for old, (glyph, name) in NAMES.items():
        radio(studio, old).click()
        details(studio).get_by_role("textbox", name="Glyph").fill(glyph)
        studio.get_by_role("textbox", name="Name").fill(name)
    stranger = new_context().new_page()
    stranger.goto(share(studio))
    expect(census(stranger)).to_contain_text("مرحبا")
    write(stranger)
    expect(editor(stranger)).to_contain_text('ü - Über "it\'s"')
    assert fortress.parse(download(stranger)).labels() == dict(NAMES.values())
    assert stranger.locator("b").count() == 0
    publish(stranger)
    for _, name in NAMES.values():
        expect(stranger.get_by_role("heading", name=name)).to_be_visible()


def test_copy_waits_for_a_link_that_is_still_being_made(studio):
    studio.context.grant_permissions(["clipboard-read", "clipboard-write"])
    studio.evaluate(
        """() => {
            const held = new Promise(resolve => { window.release = resolve; });
            const { arrayBuffer } = Response.prototype;
            Response.prototype.arrayBuffer = function () {
                return held.then(() => arrayBuffer.call(this));
            };
        }"""
    )
    button(studio, "Share").click()
    button(studio, "Copy link").click()
    studio.evaluate("release()")
    expect(studio.get_by_text("Copied.")).to_be_visible()
    assert "/studio#1." in studio.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    "glyph", ["ü", "猫", "🐺", "\N{ARABIC LIGATURE BISMILLAH AR-RAHMAN AR-RAHEEM}"]
)
def test_a_wide_glyph_stays_in_its_cell(studio, glyph):
    def cells():
        return studio.get_by_role("img", name="The starting map").evaluate(
            """canvas => Array.from({ length: 16 * 8 }, (_, at) => {
                const [size, x, y] = [canvas.width / 16, at % 16, at >> 4];
                const context = canvas.getContext("2d");
                return context.getImageData(x * size, y * size, size, size).data.join();
            })"""
        )

    button(studio, "Glyphs").click()
    tab(studio, "Fortress")
    before = cells()
    tab(studio, "Entities")
    details(studio).get_by_role("textbox", name="Glyph").fill(glyph)
    tab(studio, "Fortress")
    assert [divmod(at, 16) for at, now in enumerate(cells()) if now != before[at]] == [(3, 13)]


def test_the_link_of_an_example_is_short_or_offers_an_unlisted_publish(studio):
    long = []
    for world in list(load_examples().values())[::3]:
        start(studio, world.name)
        expect(studio.get_by_role("heading", name=world.name, level=1)).to_be_visible()
        long.append(len(share(studio)) >= 2000)
        expect(button(studio, "publish it unlisted")).to_have_count(int(long[-1]))
        button(studio, "Close").click()
    assert 0 < sum(long) < len(long)


def test_an_unlisted_publish_gives_a_short_link_and_stays_out_of_the_gallery(studio, site):
    start(studio, "Forest Fire")
    expect(studio.get_by_role("heading", name="Forest Fire", level=1)).to_be_visible()
    share(studio)
    button(studio, "publish it unlisted").click()
    button(studio.get_by_role("dialog"), "Publish").click()
    expect(studio.get_by_text("Just published, unlisted")).to_be_visible()
    assert "Forest Fire remix" not in site.listed()


def test_a_link_asks_the_server_to_store_nothing_and_a_cut_one_says_so(studio, new_context):
    link = share(studio)
    stranger, asked = new_context().new_page(), set()
    stranger.on("request", lambda request: request.method != "GET" and asked.add(request.url))
    stranger.goto(link)
    expect(stranger.get_by_text("Opened from a link")).to_be_visible()
    assert stranger.evaluate("localStorage.length") == 0
    assert all(url.endswith("/compile") for url in asked)
    stranger.goto(link[:-9])
    expect(stranger.get_by_text("This link is cut off")).to_be_visible()
