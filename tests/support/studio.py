"""What a maker does in the studio."""

import re

from playwright.sync_api import expect

from tests.support.texts import FORM


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def radio(scope, name):
    return scope.get_by_role("radio", name=re.compile(rf"^{re.escape(name)}( has warnings)?$"))


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def choose(page, *labels):
    """Answer one menu after another."""
    for label in labels:
        page.get_by_role("option", name=label, exact=True).first.click()


def more(page, name):
    """Press a button of the toolbar's menu."""
    button(page, "More").click()
    button(page, name).click()


def start(page, name):
    more(page, "New")
    button(page.get_by_role("dialog"), name).click()


def editor(page):
    return page.get_by_role("textbox", name="Fortress text")


def problems(page):
    return region(page, "Problems")


def write(page):
    """Open the Text tab, and wait for the draft's text."""
    tab(page, "Text")
    expect(button(page, "Validate")).to_be_enabled()


def paste(page, text):
    """Replace the draft's text through the clipboard."""
    write(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    editor(page).click()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("ControlOrMeta+V")


def load(page, text):
    """Make the draft this fortress, and go to the Entities tab."""
    paste(page, text)
    button(page, "Save to the visual editors").click()
    expect(region(page, "The cast")).to_be_visible()


def give_file(page, opener, content):
    with page.expect_file_chooser() as chooser:
        opener.click()
    data = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": "mine.txt", "mimeType": "text/plain", "buffer": data})


def drop_file(page, target, text):
    files = page.evaluate_handle(
        """text => {
            const files = new DataTransfer();
            files.items.add(new File([text], "mine.txt"));
            return files;
        }""",
        text,
    )
    target.dispatch_event("drop", {"dataTransfer": files})


def saved(page):
    """The open draft's fortress, as the browser keeps it."""
    page.wait_for_url("**/studio?draft=*")
    key = "'fortress.draft.' + new URLSearchParams(location.search).get('draft')"
    return FORM.validate_python(page.evaluate(f"JSON.parse(localStorage[{key}]).fortress"))


def download(page):
    """The draft as a file."""
    button(page, "Share").click()
    with page.expect_download() as file:
        button(page.get_by_role("dialog"), "Download").click()
    button(page, "Close").click()
    return file.value.path().read_text(encoding="utf-8")


def share(page):
    button(page, "Share").click()
    field = page.get_by_role("textbox", name="Link")
    expect(field).not_to_have_value("")
    return field.input_value()


def publish(page, name=None):
    button(page, "Publish").click()
    dialog = page.get_by_role("dialog")
    if name is not None:
        dialog.get_by_label("Name").fill(name)
    button(dialog, "Publish").click()
    page.wait_for_url("**/f/*")


def rules(page):
    """The open entity's rules, each after its heading: "Always, if it touches a Frog: die"."""
    return region(page, "Rules").evaluate(
        """region => {
            const words = part =>
                part.value || part.data || [...part.childNodes].map(words).join("");
            let heading;
            return [...region.querySelectorAll("ol > li")].flatMap(line => {
                const text = words(line.querySelector(".slots, .sentence > span") ?? line);
                if (line.matches(".rule-line")) return `${heading}, ${text}`;
                heading = text;
                return [];
            });
        }"""
    )


def sentence(page, words=""):
    """The first rule or heading with these words, while it is closed."""
    return region(page, "Rules").locator(".sentence").filter(has_text=words).first


def open_line(page):
    return page.locator("[data-open=true]")


def open_rule(page, words):
    sentence(page, words).click()
    return open_line(page)


def add_rule(page, *answers):
    button(page, "+ Add a rule").click()
    choose(page, *answers)


def details(page):
    """Unfold the open entity's seldom-used controls."""
    if button(page, "Details").get_attribute("aria-expanded") == "false":
        button(page, "Details").click()
    return region(page, "This entity")


def node(page, name):
    name = re.compile(rf"^(start )?{re.escape(name)}( !)?$")
    return page.locator(".react-flow__nodes").get_by_role("button", name=name)


def edge(page, label):
    return page.locator(".graph-label").filter(has=page.get_by_text(label, exact=True))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, *points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point, steps=5)
    page.mouse.up()


def cell(page, x, y, size=(16, 8)):
    """Where a cell of the map or the sprite is on the screen; halves are its middle."""
    easel = page.locator(".easel")
    easel.scroll_into_view_if_needed()
    box = easel.bounding_box()
    x, y = (n + 0.5 if isinstance(n, int) else n for n in (x, y))
    return box["x"] + x * box["width"] / size[0], box["y"] + y * box["height"] / size[1]


def census(page):
    return page.get_by_role("list", name=re.compile("Who is here|Legend"), include_hidden=True)


class Keys:
    """Works the page with no pointer: it reaches every control by Tab."""

    def __init__(self, page):
        self.keyboard = page.keyboard

    def reach(self, target):
        expect(target).to_be_visible()
        element = target.element_handle()
        way = """it => it === document.activeElement ? null
            : it.compareDocumentPosition(document.activeElement) & 2 ? `Tab` : `Shift+Tab`"""
        for _ in range(80):
            if not (key := element.evaluate(way)):
                return
            self.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {target}")

    def press(self, target, *answers):
        """Press a button, and answer each menu that follows by typing."""
        self.reach(target)
        self.keyboard.press("Enter")
        for answer in answers:
            expect(target.page.get_by_role("combobox", name="Find a choice")).to_be_focused()
            self.keyboard.type(f"{answer}\n")

    def type(self, field, text):
        self.reach(field)
        self.keyboard.press("ControlOrMeta+A")
        self.keyboard.type(text)

    def pick(self, group, name):
        self.reach(group.get_by_role("radio", checked=True))
        for _ in range(group.get_by_role("radio").count()):
            if not radio(group, name).is_checked():
                self.keyboard.press("ArrowDown")
        expect(radio(group, name)).to_be_checked()

    def open_tab(self, page, name):
        self.reach(page.get_by_role("tab", selected=True))
        while page.evaluate("document.activeElement.textContent") != name:
            self.keyboard.press("ArrowRight")
        self.keyboard.press("Enter")


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def drafts(page):
    more(page, "Drafts")
    return page.get_by_role("dialog").get_by_role("listitem")
