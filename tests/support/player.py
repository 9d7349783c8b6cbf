"""What a player sees and does on the play screen."""

from tests.support.studio import button

_STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
_FOLDS = {"Embed code": "in your own page", "Command": "in a terminal"}


def look_inside(page):
    """Every player that this page's browser opens from now on starts with its tools open."""
    page.context.add_init_script(
        """try {
            localStorage["fortress.inside"] ??= '{"version": 1, "open": true}';
        } catch {}"""
    )


def board(page):
    return page.get_by_role("img", name="The board")


def cue(page):
    return page.locator(".cue")


def level_button(page):
    return page.locator(".level-button")


def choose_level(page, number):
    level_button(page).click()
    page.get_by_role("dialog").get_by_role("listitem").nth(number - 1).click()


def open_panel(page, name):
    page.get_by_role("radio", name=name).check()


def picture(page):
    return board(page).evaluate("canvas => canvas.toDataURL()")


def colour_at(page, x, y, columns):
    """Just inside the middle of the cell's top edge."""
    return board(page).evaluate(
        """(canvas, [x, y, columns]) => {
            const size = canvas.width / columns;
            const context = canvas.getContext("2d");
            const { data } = context.getImageData((x + 0.5) * size, y * size + 1, 1, 1);
            return "#" + [...data].slice(0, 3).map(n => n.toString(16).padStart(2, 0)).join("");
        }""",
        [x, y, columns],
    )


def click_cell(page, x, y, columns):
    box = board(page).bounding_box()
    size = box["width"] / columns
    page.mouse.click(box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size)


def swipe(page, keys):
    browser = page.context.new_cdp_session(page)
    box = board(page).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for dx, dy in map(_STEPS.get, keys):
        for kind, reach in [("touchStart", 0), ("touchMove", 30), ("touchMove", 60)]:
            finger = {"x": x + dx * reach, "y": y + dy * reach}
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def step(page, ticks):
    for _ in range(ticks):
        page.keyboard.press(".")


def scrub_to(page, tick):
    page.get_by_role("slider", name="Timeline").fill(str(tick))


def saved_by(page, opener):
    with page.expect_download() as file:
        opener.click()
    return file.value


def shared(page, name):
    """The text of one of the Share menu's fields, or its link to a game, level or moment."""
    button(page, "Share").click()
    menu = page.get_by_role("dialog")
    if name in _FOLDS:
        menu.get_by_text(_FOLDS[name]).click()
    else:
        menu.get_by_role("radio", name=name).check()
    field = menu.get_by_role("textbox", name=name if name in _FOLDS else "Link")
    page.wait_for_function("field => field.value", arg=field.element_handle())
    text = field.input_value()
    button(page, "Close").click()
    return text
