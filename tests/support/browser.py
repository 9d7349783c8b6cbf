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


# axe reads a page over many turns of its event loop, and stumbles if an element goes meanwhile.
# So a failure counts only once it comes from a reading during which the page stood still.
_READ_WITH_AXE = """async () => {
    for (let readings = 1; ; readings++) {
        await Promise.allSettled(document.getAnimations().map(motion => motion.finished));
        let changed = false;
        const watcher = new MutationObserver(() => (changed = true));
        watcher.observe(document.body, {childList: true, subtree: true});
        const reading = axe.run({resultTypes: ["violations"]}).then(result => result.violations);
        const clean = await reading.then(found => found.length === 0, () => false);
        watcher.disconnect();
        if (clean || !changed || readings === 10) return reading;
    }
}"""


def accessibility_faults(page):
    # Not as a script element, which the page's policy would refuse.
    page.evaluate((ROOT / "frontend/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return [(found["id"], found["nodes"][0]["html"]) for found in page.evaluate(_READ_WITH_AXE)]
