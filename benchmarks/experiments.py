"""Sweeps of wolves and sheep: beside `evaluate`, on two threads, enlarged, and in Chromium."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import psutil

import fortress
from benchmarks.browser import print_table, visit
from benchmarks.startup import timed

WOLVES = fortress.example("boom-and-bust")
TINY = fortress.example("guard-dog")
_ROUNDS = 7
_WATCH = """
    window.longestTask = 0;
    new PerformanceObserver(list => {
        longestTask = Math.max(longestTask, ...list.getEntries().map(task => task.duration));
    }).observe({type: "longtask"});
    addEventListener("click", ({timeStamp}) => {
        let wasGone = false;
        requestAnimationFrame(function look() {
            const isThere = document.querySelector(".experiment-chart") !== null;
            wasGone ||= !isThere;
            if (wasGone && isThere) window.untilCurve = performance.now() - timeStamp;
            else requestAnimationFrame(look);
        });
    });
"""


def ratio(slow: Callable[[], object], fast: Callable[[], object], rounds: int = _ROUNDS) -> float:
    """In turns, since the machine's speed drifts."""
    slow(), fast()
    return median(timed(slow) / timed(fast) for _ in range(rounds))


def against_evaluate(world: fortress.Fortress, seeds: int, *more: str) -> float:
    measures = [*fortress.sweep(world, seeds=[0], ticks=0).columns[3:], *more]
    return ratio(
        partial(fortress.sweep, world, {}, range(seeds), 300, measures, threads=1),
        partial(fortress.evaluate, [world], range(seeds), 300),
    )


def wolves(seeds: int, threads: int) -> Callable[[], object]:
    vary = {"regrowth": range(15, 61, 5)}
    return partial(fortress.sweep, WOLVES, vary, range(seeds), 300, threads=threads, progress=False)


def peak_mebibytes(seeds: int, suffix: str) -> float:
    """Of the command, on a small fortress, which writes rows fastest."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "dog.txt").write_text(fortress.dumps(TINY), "utf-8")
        options = f"sweep dog.txt --seeds {seeds} --ticks 300 --out runs.{suffix} --plot runs.png"
        command = [sys.executable, "-m", "fortress", *options.split()]
        most = 0
        with psutil.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
            while process.poll() is None:
                most = max(most, process.memory_info().rss)
                time.sleep(0.01)
        if process.returncode:
            raise SystemExit(f"fortress {options} failed")
    return most / 2**20


def in_the_browser() -> dict[str, float]:
    design = {"seeds": 30, "ticks": 300, "vary": "regrowth.15:60:5", "measure": "count W"}
    with visit() as (site, page):
        address = f"{site.url}/f/{site.listed()[WOLVES.name]['id']}/play"
        page.goto(f"{address}#{urlencode(design | {'experiment': 1})}")
        page.get_by_role("button", name="Stop").click()
        page.evaluate(_WATCH)
        start = time.monotonic()
        page.get_by_role("button", name="Run", exact=True).click()
        page.get_by_text("Finished 300 runs.").wait_for(timeout=300_000)
        return {
            "Until the first curve": page.evaluate("untilCurve"),
            "Until all 300 runs are done": 1000 * (time.monotonic() - start),
            "The page's longest task, or 0 if none took 50": page.evaluate("longestTask"),
        }


if __name__ == "__main__":
    ratios = {
        "A row at every tick ÷ evaluate": against_evaluate(WOLVES, 40),
        "The same with a mean as well": against_evaluate(WOLVES, 40, "mean energy of s"),
        "The same on Guard Dog, which is tiny": against_evaluate(TINY, 1000),
        "One thread ÷ two": ratio(wolves(15, 1), wolves(15, 2)),
        "Ten times the runs": ratio(wolves(30, 1), wolves(3, 1), rounds=3),
    }
    print("".join(f"{name}: {value:.2f}\n" for name, value in ratios.items()))
    sizes = [(seeds, suffix) for suffix in ("csv", "parquet") for seeds in (3000, 30_000)]
    print_table("MiB", {f"{size[0]:,} runs to {size[1]}": peak_mebibytes(*size) for size in sizes})
    print_table("ms", in_the_browser())
