"""A maker's comments stay with their lines, wherever the fortress goes."""

import pytest
from playwright.sync_api import expect

import fortress
from tests.support.released import BROWSER
from tests.support.studio import (
    button,
    census,
    details,
    download,
    drafts,
    drag,
    editor,
    load,
    middle,
    node,
    paste,
    problems,
    saved,
    share,
    tab,
)
from tests.support.texts import COMMENTED


def comments(text):
    """Each comment, with the first word of the line that it ends or stands above."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    found = []
    for number, line in enumerate(lines):
        if "//" in line:
            owners = (other.split()[0] for other in lines[number:] if not other.startswith("//"))
            found.append((line[line.index("//") :], next(owners, None)))
    return found


def open_copy(rows):
    """By its name, since every row has a Copy button."""
    button(rows.filter(has=rows.page.locator("bdi", has_text="copy")), "Open").click()


def rename(row, name):
    button(row, "Rename").click()
    row.get_by_label("New name").fill(name)
    button(row, "Save").click()


def test_comments_outlive_a_drag_a_rename_a_copy_a_link_a_file_and_a_remix(studio, new_context):
    written = comments(fortress.dumps(fortress.parse(COMMENTED)))
    assert len(written) == COMMENTED.count("//")
    load(studio, COMMENTED)
    before = saved(studio).entities[0].nodes[1].position
    x, y = middle(node(studio, "chasing a Frog"))
    drag(studio, (x, y), (x - 30, y + 60))
    assert saved(studio).entities[0].nodes[1].position != before
    studio.get_by_role("textbox", name="Name").fill("Stork")
    tab(studio, "Text")
    expect(editor(studio)).to_contain_text("H - Stork")
    expect(editor(studio)).to_contain_text("0: move // start")

    rows = drafts(studio)
    rename(rows, "Marsh")
    button(rows, "Copy").click()
    open_copy(rows)
    expect(studio.get_by_role("heading", level=1)).to_contain_text("copy")
    assert comments(download(studio)) == written

    friend = new_context().new_page()
    friend.goto(share(studio))
    expect(census(friend)).to_contain_text("Stork")
    assert comments(download(friend)) == written

    button(friend, "Publish").click()
    dialog = friend.get_by_role("dialog")
    expect(dialog).to_contain_text("and read its comments")
    dialog.get_by_label("List it in the gallery").uncheck()
    button(dialog, "Publish").click()
    friend.get_by_role("link", name="Remix", exact=True).click()
    details(friend).get_by_label("alert").check()
    assert comments(download(friend)) == written


def test_a_comment_looks_like_one_and_slashes_in_a_name_do_not(studio):
    paste(studio, COMMENTED.replace("name: Pond", "name: Pond // Marsh"))
    expect(problems(studio)).to_contain_text("is part of")
    styled = editor(studio).locator("span")
    look = styled.get_by_text("// The hunter", exact=True).get_attribute("class")
    for comment in ("// eat them all", "// start", "// when it does it", "// 3 was too few"):
        expect(styled.get_by_text(comment, exact=True)).to_have_class(look)
    expect(styled.get_by_text("Marsh")).to_have_count(0)


@pytest.mark.parametrize("way", ["edit", "rename", "copy"])
def test_a_draft_of_version_1_takes_in_the_comments_of_its_text(studio, site, way):
    old = BROWSER["drafts"]["commented"]
    if way != "edit":
        details(studio).get_by_label("alert").check()
    studio.evaluate("({key, stored}) => localStorage.setItem(key, stored)", old)
    if way == "edit":
        with studio.expect_response(lambda answer: "Too heavy" in (answer.request.post_data or "")):
            studio.reload()
        expect(problems(studio)).to_contain_text("No errors")
        tab(studio, "Entities")
        details(studio).get_by_label("alert").check()
    else:
        rows = drafts(studio)
        row = rows.filter(has_text="One Crate")
        if way == "rename":
            rename(row, "A copy")
        else:
            button(row, "Copy").click()
        open_copy(rows)
        expect(census(studio)).to_contain_text("Keeper")
    assert comments(fortress.dumps(saved(studio))) == [
        ("// A first puzzle", "--"),
        ("// The only one who moves", "0:"),
        ("// Too heavy to pull", "*"),
    ]
    expect(studio.get_by_text("Your text is kept, but is not in it yet")).to_have_count(0)
