from itertools import combinations

from playwright.sync_api import expect

from tests.support.requirements import CONFORMANCE, needs_published
from tests.support.studio import (
    button,
    download,
    drag,
    give_file,
    load,
    middle,
    more,
    node,
    rules,
    saved,
)
from tests.support.texts import ONE_CRATE


def boxes(page, parts=".graph-node"):
    expect(page.locator(".graph-label").first).to_be_visible()
    return [part.bounding_box() for part in page.locator(parts).all()]


def test_renaming_in_the_text_or_running_moves_no_node_and_resets_no_zoom(page, site):
    page.clock.install()
    page.goto(f"{site.url}/studio")
    x, y = middle(node(page, "waiting"))
    drag(page, (x, y), (x - 60, y + 20))
    button(page, "Zoom Out").click()
    arranged = boxes(page)
    assert arranged[0]["width"] < 160

    # The layout's own line is overlooked, and keeps the old glyph.
    renamed = download(page).replace("Heron", "A much longer name").replace("H", "Q")
    load(page, renamed.replace("Q: 0=", "H: 0="))
    assert boxes(page) == arranged
    page.clock.run_for(84_000)
    assert boxes(page) == arranged


def test_the_layout_is_saved_and_tidy_is_one_step(studio):
    node(studio, "wandering").press("ArrowUp")
    nudged = saved(studio).entities[0].nodes
    assert f"H: 0={nudged[0].position.x},-20" in download(studio)
    button(studio, "Tidy").click()
    assert saved(studio).entities[0].nodes[0].position.y == 0
    button(studio, "Undo").click()
    assert saved(studio).entities[0].nodes == nudged


def test_there_and_back_and_a_loop_each_have_a_readable_label(studio):
    edges = "1: idle\n-- EDGES --\n0-1: touch X\n0-1: within X 12\n1-0: after 3\n1-1: nextTo *\n"
    load(studio, ONE_CRATE.replace("-- EDGES --\n", edges, 1))
    parts = boxes(studio, ".graph-node, .graph-label")
    assert len(parts) == 6
    for a, b in combinations(parts, 2):
        sides = (("x", "width"), ("y", "height"))
        assert any(a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at] for at, size in sides)
    for label in studio.locator(".graph-label").all():
        expect(label).to_be_in_viewport(ratio=0.999)
        words = label.locator("span")
        assert words.evaluate("it => it.scrollHeight <= it.parentElement.clientHeight")


@needs_published
def test_the_largest_published_fortress_opens_and_can_be_edited(studio):
    more(studio, "New")
    text = (CONFORMANCE / "published/fortresses/99_99.txt").read_bytes()
    give_file(studio, button(studio, "Open a file"), text)
    expect(studio.locator(".graph-node")).to_have_count(94)
    before = rules(studio)
    labels = studio.locator(".graph-label")
    drawn = labels.count()
    studio.locator(".rule-line").first.click()
    button(studio, "Delete this rule").click()
    expect(labels).to_have_count(drawn - 1)
    assert rules(studio)[0] == before[1]
    assert sum(len(entity.edges) for entity in saved(studio).entities) == 4152 - 1
