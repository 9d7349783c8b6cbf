"""How soon the studio answers, on the first draft and on a fortress file of your choice."""

import argparse
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page

from benchmarks.browser import PAINTED, print_table, visit

REPEATS = 11

_CLICK = f"""async target => {{
    const start = performance.now();
    target.click();
    await {PAINTED};
    return performance.now() - start;
}}"""
# A large fortress's board and graph follow in the frame after the click's own.
_CLICK_AND_FRAME = f"""async target => {{
    const start = performance.now();
    target.click();
    await {PAINTED};
    await {PAINTED};
    return performance.now() - start;
}}"""
_OPENED = f"""async () => {{
    while (!document.querySelector(".graph-label")) await {PAINTED};
    await {PAINTED};
    return performance.now();
}}"""


def time_clicks(*targets: Locator, script: str = _CLICK) -> list[float]:
    """From each click to the end of the next paint, once the last has been checked."""
    times = []
    for target in targets * REPEATS:
        target.page.wait_for_timeout(600)
        times.append(target.evaluate(script))
    return times


def time_opening(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate(_OPENED))


def measure(page: Page, title: str, url: str) -> dict[str, float]:
    opening = median(time_opening(page, url) for _ in range(5))
    cast = page.get_by_role("region", name="The cast").get_by_role("radio")
    switches = time_clicks(cast.nth(1), cast.nth(0), script=_CLICK_AND_FRAME)
    rule = page.locator(".rule-line button").first
    delete, undo = (page.get_by_role("button", name=name) for name in ("Delete this rule", "Undo"))
    clicks = time_clicks(rule, delete, undo)
    openings, edits = clicks[::3], clicks[1::3] + clicks[2::3]
    restarts = time_clicks(rule, delete, undo, script=_CLICK_AND_FRAME)
    return {
        f"{title}: from its address to the drawn graph": opening,
        f"{title}: another entity and the frame after it, median": median(switches),
        f"{title}: opening a rule, median": median(openings),
        f"{title}: an edit, median": median(edits),
        f"{title}: an edit, slowest": max(edits),
        f"{title}: an edit and the frame after it, slowest": max(restarts[1::3] + restarts[2::3]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file: Path = parser.parse_args().file
    with visit() as (site, page):
        rows = measure(page, "The first draft", f"{site.url}/studio")
        rows["A click that does nothing, for scale"] = median(time_clicks(page.locator("h1")))
        published = site.post("/fortresses", text=file.read_text(encoding="utf-8"))
        rows |= measure(page, file.stem, f"{site.url}/studio?remix={published['id']}")
    print_table("ms", rows)


if __name__ == "__main__":
    main()
