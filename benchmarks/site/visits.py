"""What new visitors and mixed traffic cost. Several sites are timed in turns."""

import html
import json
import re
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import psutil

from benchmarks.site.bench import WHOLE_GALLERY, Bench, likes_going_on, wrk
from fortress.examples import load_examples
from fortress.text import dumps

_VISITS = 10
_FETCHED_WITH_A_PAGE = re.compile(r'<(?:img|script|link) [^>]*(?:src|href)="(/[^"]+)"')
_TURNS = 4
_MIXED = Path(__file__).with_name("mixed.lua")
_IDLE_MS = 10  # of CPU, in a fifth of a second


@dataclass(frozen=True)
class Side:
    bench: Bench
    saving: Callable[[], AbstractContextManager[None]] = nullcontext


def measure_visits(sides: Mapping[str, Side]) -> None:
    benches = [side.bench for side in sides.values()]
    for bench in benches:
        with bench.client() as client:
            client.get(f"{WHOLE_GALLERY}&limit=1")  # so that its templates are compiled
    first = [_visit_ms(bench, 1) for bench in benches]
    later = [_visit_ms(bench, _VISITS) for bench in benches]
    turns = [[_mixed_traffic(side, seed) for side in sides.values()] for seed in range(_TURNS)]
    by_side = list(zip(*turns, strict=True))
    figures = {
        "CPU ms of the first visit to the whole gallery, which draws its thumbnails": first,
        "CPU ms of each new visitor after that": later,
        **{
            f"Mixed requests a second at 200 connections, turn {number}": [rate for rate, _ in turn]
            for number, turn in enumerate(turns, start=1)
        },
        "Their mean": [mean(rate for rate, _ in side) for side in by_side],
        "Failed in all": [sum(failed for _, failed in side) for side in by_side],
        "MiB afterwards": [psutil.Process(b.site.pid).memory_info().rss / 2**20 for b in benches],
    }
    print(f"\n| Figure | {' | '.join(sides)} |\n|---|{'---:|' * len(sides)}")
    for name, row in figures.items():
        print(f"| {name} | {' | '.join(f'{figure:,.0f}' for figure in row)} |")


def _mixed_traffic(side: Side, seed: int) -> tuple[float, int]:
    bench = side.bench
    body = json.dumps({"text": dumps(load_examples()["crates"])})
    script = "-s", str(_MIXED), "--", bench.token, body, str(bench.fortresses), str(seed + 1)
    with likes_going_on(bench), side.saving():
        outcome = wrk(bench.site, "/", *script, connections=200, seconds=6 * bench.seconds)
    _wait_until_idle(bench)
    return outcome


def _wait_until_idle(bench: Bench) -> None:
    """It still works on the requests that wrk has left behind."""
    while True:
        before = bench.cpu_ms()
        time.sleep(0.2)
        if bench.cpu_ms() - before <= _IDLE_MS:
            return


def _visit_ms(bench: Bench, visits: int) -> float:
    """The CPU time of the whole gallery and all that it names, for a browser with no cache."""
    before = bench.cpu_ms()
    for _ in range(visits):
        with bench.client() as client:
            page = client.get(WHOLE_GALLERY).raise_for_status().text
            for address in _FETCHED_WITH_A_PAGE.findall(page):
                client.get(html.unescape(address)).raise_for_status()
    return (bench.cpu_ms() - before) / visits
