"""What a visitor does in the browser."""

from playwright.sync_api import expect

ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", ".": "Space"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def editor(page):
    return page.get_by_role("textbox", name="Fortress text")


def problems(page):
    return page.get_by_role("region", name="Problems")


def paste(page, text):
    """Replace the editor's text through the clipboard."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor(page).click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")


def press(page, keys):
    for key in keys:
        page.keyboard.press(ARROWS[key])


def publish(page, name=None):
    page.get_by_role("button", name="Publish").click()
    dialog = page.get_by_role("dialog")
    if name is not None:
        dialog.get_by_label("Name").fill(name)
    dialog.get_by_role("button", name="Publish").click()
    page.wait_for_url("**/f/*")


def expect_tick(page, tick):
    expect(page.get_by_text(f"tick {tick}", exact=True)).to_be_visible()
