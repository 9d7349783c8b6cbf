"""Nothing on the screen is covered or cut off."""

import pytest
from playwright.sync_api import expect

from tests.support.studio import add_rule, button, census, choose, load, radio, tab
from tests.support.texts import ONE_CRATE

pytestmark = pytest.mark.browser_context_args(viewport={"width": 1280, "height": 800})

COVERED = """notice => {
    const a = notice.getBoundingClientRect();
    notice.style.visibility = "hidden";
    const covered = new Set();
    for (let x = a.left; x < a.right; x += 8)
        for (let y = a.top; y < a.bottom; y += 8)
            covered.add(document.elementFromPoint(x, y)?.closest("a, button, input")?.outerHTML);
    notice.style.visibility = "";
    return [...covered].filter(Boolean);
}"""


@pytest.mark.parametrize("width", [1000, 1280])
def test_a_notice_covers_no_control_and_stays_behind_in_its_tab(studio, width):
    studio.set_viewport_size({"width": width, "height": 800})
    load(studio, ONE_CRATE.replace("play_push *", "play_move"))
    radio(studio, "Crate").click()
    add_rule(studio, "be pushed", "Keeper")
    notice = studio.locator(".toast")
    expect(notice).to_contain_text("That changed the rules of Keeper.")
    assert notice.evaluate(COVERED) == []
    tab(studio, "Play")
    expect(notice).to_be_empty()


def test_on_a_phone_the_button_in_use_moves_clear_of_a_notice(studio):
    studio.set_viewport_size({"width": 360, "height": 640})
    load(studio, ONE_CRATE.replace("play_push *", "play_move"))
    radio(studio, "Crate").click()
    adder = button(studio, "+ Add a rule")
    adder.evaluate("adder => adder.scrollIntoView({ block: 'end' })")
    adder.click()
    choose(studio, "be pushed", "Keeper")
    expect(studio.locator(".toast")).to_contain_text("That changed the rules of Keeper.")
    studio.wait_for_function(
        """adder => adder.getBoundingClientRect().bottom
            <= document.querySelector(".toast").getBoundingClientRect().top""",
        arg=adder.element_handle(),
    )
    expect(adder).to_be_in_viewport(ratio=1)


def test_the_play_tab_counts_every_kind_in_sight(studio):
    kinds = "".join(f"{glyph} - Wandering Ghost\n-- NODES --\n0: idle\n\n" for glyph in "abcde")
    load(studio, ONE_CRATE.replace("-- INIT FORT --", f"{kinds}-- INIT FORT --"))
    tab(studio, "Play")
    counts = census(studio).get_by_role("listitem")
    expect(counts).to_have_count(8)
    expect(counts.last).to_be_in_viewport(ratio=1)
