"""The rates of the busiest pages, as shares of an empty route's."""

from statistics import median
from typing import NamedTuple

from benchmarks.site.bench import WHOLE_GALLERY, Bench, likes_going_on, wrk


class PageRound(NamedTuple):
    rate: float
    share: float  # of an empty route's rate
    cpu_ms: float
    failed: int


def measure_pages(bench: Bench) -> None:
    pages = {
        "The front page": "/",
        "The whole gallery": WHOLE_GALLERY,
        "A fortress's page": f"/f/{bench.busiest}",
        "The play page": f"/f/{bench.busiest}/play",
    }
    callers = {"signed in": ["-H", f"Authorization: Bearer {bench.token}"], "signed out": []}
    print(
        "\n| Page | A second | Failed | Of an empty route's | CPU ms |\n|---|---:|---:|---:|---:|"
    )
    with likes_going_on(bench):
        for name, path in pages.items():
            bench.site.get(path)  # so that its templates are compiled
            for who, options in callers.items():
                rounds = [_page_round(bench, path, options) for _ in range(bench.seconds)]
                rate, share, ms, _ = (median(figures) for figures in zip(*rounds, strict=True))
                failed = sum(one.failed for one in rounds)
                print(f"| {name}, {who} | {rate:,.0f} | {failed} | {share:.1%} | {ms:.1f} |")


def _page_round(bench: Bench, path: str, options: list[str]) -> PageRound:
    """A second of each, since the machine's speed drifts within a few."""
    empty, _ = wrk(bench.site, "/empty", seconds=1)
    before = bench.cpu_ms()
    rate, failed = wrk(bench.site, path, *options, seconds=1)
    return PageRound(rate, rate / empty, (bench.cpu_ms() - before) / rate, failed)
