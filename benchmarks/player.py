"""How the play screen keeps up: a key, Life, a full board under the X-ray, and a long run."""

import argparse
import random
from statistics import median

from playwright.sync_api import Page

from benchmarks.browser import PAINTED, print_table, visit
from fortress.examples import FOLDER
from scripts.local_site import Site

TICKS = 100_000
SEEKS = 200
FRAMES = 600

_WANDERER = """\
-- FORTRESS --
seed: 1

a - Ant
-- NODES --
0: move
1: flee a
-- EDGES --
0-1: nextTo a
1-0: none

"""
_LIFE = """\
-- FORTRESS --
seed: 1
wrap: yes
realtime: 30

-- FORTRESS NUMBERS --
generation: 0 shown

O - Live Cell
-- NODES --
0: idle
-- WHENEVER --
count O around < 2 then become _
count O around > 3 then become _

_ - Dead Cell
-- NODES --
0: idle
-- WHENEVER --
count O around = 3 then become O, set generation to ticks

-- FORTRESS SCATTER --
O: 62 * 62 * 35 / 100
_: rest

"""
_FRAME_GAPS = f"""async () => {{
    const times = [];
    while (times.length <= {FRAMES}) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, frame) => time - times[frame]);
}}"""
_WATCH_TASKS = """() => {
    let last = performance.now();
    window.longestTask = 0;
    setInterval(() => {
        longestTask = Math.max(longestTask, performance.now() - last);
        last = performance.now();
    });
}"""
_LIFE_RUN = f"""async () => {{
    const generation = document.querySelector("[aria-label=Numbers] strong");
    const first = generation.textContent;
    return [await ({_FRAME_GAPS})(), generation.textContent - first];
}}"""
# Up to the drawn canvas and the laid-out page. The wait for the screen's next frame is not ours.
_TIMED = """async work => {{
    await {painted};
    const start = performance.now();
    {action};
    await null;
    document.body.offsetHeight;
    return performance.now() - start;
}}"""
_KEY = _TIMED.format(
    painted=PAINTED, action='dispatchEvent(new KeyboardEvent("keydown", { code: work, key: work }))'
)
_SEEK = _TIMED.format(
    painted=PAINTED,
    action="""const slider = document.querySelector("[type=range]");
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(slider, work);
    slider.dispatchEvent(new Event("input", { bubbles: true }))""",
)


def ants(width: int, height: int, count: int) -> str:
    """Spread at random over the floor."""
    floor = (width - 2) * (height - 2)
    cells = random.Random(1).sample("a" * count + "." * (floor - count), floor)
    rows = ["".join(cells[start : start + width - 2]) for start in range(0, floor, width - 2)]
    return _WANDERER + walled(rows)


def walled(rows: list[str]) -> str:
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join(["-- INIT FORT --", wall, *(f"#{row}#" for row in rows), wall, ""])


def open_run(site: Site, page: Page, text: str, fragment: str = "") -> None:
    page.goto(f"{site.url}/f/{site.post('/fortresses', text=text)['id']}/play{fragment}")


def tick_of(page: Page) -> int:
    return int(page.get_by_role("slider").input_value())


def time_keys(site: Site, page: Page) -> dict[str, float]:
    open_run(site, page, (FOLDER / "crates.txt").read_text(encoding="utf-8"))
    times = [page.evaluate(_KEY, code) for code in ["ArrowLeft", "ArrowRight"] * 50]
    return {"A key, median ms": median(times), "A key, slowest ms": max(times)}


def time_life(site: Site, page: Page) -> dict[str, float]:
    """As a visitor first sees it. The processor time says how much of each frame is to spare."""
    open_run(site, page, _LIFE + walled(["." * 62] * 62))
    page.get_by_role("img", name="The board").wait_for()
    page.wait_for_timeout(1000)
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = browser.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    started = busy_seconds()
    gaps, ticks = page.evaluate(_LIFE_RUN)
    busy = 1000 * (busy_seconds() - started)
    seconds = sum(gaps) / 1000
    title = "Life at 62×62, speed 30"
    return {
        f"{title}: frames a second": FRAMES / seconds,
        f"{title}: ticks a second": ticks / seconds,
        f"{title}: main thread's CPU ms for each tick, with its frames": busy / ticks,
    }


def count_frames(site: Site, page: Page, width: int, height: int, speed: int) -> dict[str, float]:
    count = (width - 2) * (height - 2)
    open_run(site, page, ants(width, height, count))
    page.get_by_label("Speed").select_option(label=f"{speed}/s")
    page.keyboard.press("x")
    page.wait_for_timeout(1000)
    first = tick_of(page)
    seconds = sum(page.evaluate(_FRAME_GAPS)) / 1000
    title = f"{count:,} instances, X-ray open, speed {speed}"
    return {
        f"{title}: frames a second": FRAMES / seconds,
        f"{title}: ticks a second": (tick_of(page) - first) / seconds,
    }


def time_opening(site: Site, page: Page) -> dict[str, float]:
    """The gaps between a timer's calls are how long the page went without answering."""
    open_run(site, page, ants(32, 32, 100))
    page.get_by_role("img", name="The board").wait_for()
    page.evaluate(_WATCH_TASKS)
    page.evaluate(f"location.hash = 'seed=1&keys=&tick={TICKS}&replay=1'")
    page.get_by_text(f"tick {TICKS}", exact=True).wait_for(timeout=600_000)
    return {f"Opening a link to tick {TICKS:,}, longest task, ms": page.evaluate("longestTask")}


def time_scrubbing(site: Site, page: Page) -> dict[str, float]:
    open_run(site, page, ants(32, 32, 100), f"#seed=1&keys=&tick={TICKS}&replay=1")
    page.get_by_text(f"tick {TICKS}", exact=True).wait_for(timeout=600_000)
    opening = page.evaluate("performance.now()")
    page.keyboard.press("x")
    times = []
    for tick in random.Random(1).sample(range(TICKS), SEEKS):
        times.append(page.evaluate(_SEEK, tick))
        assert page.get_by_text(f"tick {tick}", exact=True).is_visible()
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    heap = browser.send("Runtime.getHeapUsage")
    return {
        f"A link to tick {TICKS:,} of 100 instances, seconds": opening / 1000,
        "Scrubbing in it, X-ray open, median ms": median(times),
        "Scrubbing in it, slowest ms": max(times),
        "Its heap and buffers, MB": (heap["usedSize"] + heap["backingStorageSize"]) / 1e6,
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with visit() as (site, page):
        page.goto(site.url)
        idle = sum(page.evaluate(_FRAME_GAPS)) / 1000
        rows = {"A still page, for scale: frames a second": FRAMES / idle, **time_keys(site, page)}
        rows |= time_life(site, page)
        page.get_by_role("button", name="Look inside").click()  # which is remembered
        for width, height, speed in [(16, 8, 60), (64, 64, 6), (64, 64, 60)]:
            rows |= count_frames(site, page, width, height, speed)
        rows |= time_opening(site, page)
        rows |= time_scrubbing(site, page)
    print_table("Figure", rows)


if __name__ == "__main__":
    main()
