"""What a visitor does in the browser."""

from playwright.sync_api import expect

from tests.support.requirements import ROOT

ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", ".": "Space"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def press(page, keys):
    for key in keys:
        page.keyboard.press(ARROWS[key])


def expect_tick(page, tick):
    expect(page.get_by_text(f"tick {tick}", exact=True)).to_be_visible()


def accessibility_faults(page):
    page.add_script_tag(path=ROOT / "frontend/node_modules/axe-core/axe.min.js")
    page.evaluate("Promise.all(document.getAnimations().map(motion => motion.finished))")
    violations = page.evaluate("axe.run().then(result => result.violations)")
    return [(found["id"], found["nodes"][0]["html"]) for found in violations]
