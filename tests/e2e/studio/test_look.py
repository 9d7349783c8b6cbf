from playwright.sync_api import expect

from fortress import Colour
from tests.support.browser import accessibility_faults
from tests.support.studio import button, details, radio, region, saved, tab, unfold


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_a_second_frame_is_drawn_by_keyboard_and_undo_turns_to_it(studio):
    button(studio, "Sprite").press("Enter")
    button(studio, "Add a second frame").press("Enter")
    keys(studio, "Space")
    radio(studio, "stays").focus()
    keys(studio, "ArrowRight", "ArrowRight")
    sprite = saved(studio).entities[0].sprite
    assert (sprite.rows[0][0], sprite.second_rows[0][0]) == (".", "1")
    assert sprite.with_facing == "turns"
    expect(studio.get_by_role("img", name="Preview").locator("canvas")).to_have_count(4)
    assert accessibility_faults(studio) == []

    radio(studio, "Frame 1").press("Space")
    keys(studio, "ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+z")
    expect(radio(studio, "Frame 2")).to_be_checked()
    button(studio, "Remove this frame").press("Enter")
    assert saved(studio).entities[0].sprite.version == 1

    details(studio).get_by_label("Glyph").fill("Z")
    assert saved(studio).entities[0].glyph == "Z"
    expect(button(studio, "Glyphs")).to_be_visible()  # which is offered while sprites are on show


def test_a_palette_and_a_wall_are_made_by_touch(new_context, site):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    page = new_context(**phone).new_page()
    page.goto(f"{site.url}/studio")
    tab(page, "Fortress")
    unfold(page, "Look")
    look = region(page, "Look")
    button(look, "Paper").tap()
    assert len(saved(page).palette) == 18
    paper = saved(page).palette
    look.get_by_label("Code of floor").fill("#123")
    button(look, "Reset floor").tap()
    assert saved(page).palette == paper
    expect(look.locator(".look-preview canvas").first).to_be_in_viewport(ratio=1)
    button(look, "Usual").tap()
    radio(look, "red").tap()
    look.get_by_label("Code of red").fill("#112")
    expect(look.get_by_role("status")).to_contain_text("close to the floor")
    assert accessibility_faults(page) == []
    radio(look, "Wall sprite").tap()
    look.get_by_role("application").tap(position={"x": 5, "y": 5})
    world = saved(page)
    assert (world.palette, world.wall_sprite.rows[0]) == ((Colour("red", "#111122"),), "1.......")

    tab(page, "Entities")
    button(page, "Undo").tap()
    expect(radio(look, "Wall sprite")).to_be_checked()
    assert saved(page).wall_sprite is None
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_choosing_a_font_says_that_glyphs_are_on_show_and_offers_sprites_back(studio):
    tab(studio, "Fortress")
    unfold(studio, "More settings")
    radio(studio, "VT323").click()
    expect(button(studio, "Sprites")).to_be_visible()
    button(studio, "Show sprites").click()
    expect(button(studio, "Glyphs")).to_be_visible()
    assert saved(studio).font == "vt323"
