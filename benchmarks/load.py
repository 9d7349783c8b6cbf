"""What a visitor costs one server process on PostgreSQL. It needs wrk."""

import argparse
import html
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from threading import Event
from typing import NamedTuple

import httpx
import psutil
import psycopg

from benchmarks.site import crowd, growth, stalls
from benchmarks.site.filling import FilledSite, filled_site, id_of, on_sqlite, sign_up, upgraded
from benchmarks.site.savers import Savers
from benchmarks.startup import timed
from fortress.examples import load_examples
from fortress.text import dumps
from scripts.local_postgres import Server, find_postgres, running_postgres
from scripts.local_site import Site

_LIKES_A_SECOND = 5
_WHOLE_GALLERY = "/?sort=newest"
_VISITS = 10
_FETCHED_WITH_A_PAGE = re.compile(r'<(?:img|script|link) [^>]*(?:src|href)="(/[^"]+)"')
# The dearest kind of page: a remix, with scores, that borrows and lends.
_BUSIEST_FORTRESS = """
    SELECT id FROM fortresses ORDER BY (parent_serial IS NOT NULL)::int
        + (serial IN (SELECT fortress_serial FROM scores))::int
        + (serial IN (SELECT fortress_serial FROM credits))::int
        + (serial IN (SELECT source_serial FROM credits))::int DESC, serial DESC LIMIT 1
"""
_LISTS = {
    "the first page": "",
    "the last page": f"cursor={id_of(107)}",
    "the last page, most played": f"sort=played&cursor={id_of(500)}.0",
    "a common word": "name=dragon",
    "two words": "name=dragon+cave",
    "one fortress": "name=cave+8043",
    "three letters in none": "name=qzx",
    "a maker": "author=maker77x",
    "two letters in many": "name=ca",
    "two letters in none": "name=qz",
    "the same, most played": "name=qz&sort=played",
    "two letters of no maker": "author=qz",
    "q: a word of many names": "q=dragon",
    "q: the same, a late page": f"q=dragon&cursor={id_of(1900)}.1",
    "q: the same, most played": "q=dragon&sort=played",
    "q: the same, a later page": f"q=dragon&sort=played&cursor={id_of(500)}.250",
    "q: the same, most liked": "q=dragon&sort=liked",
    "q: the same, most remixed": "q=dragon&sort=remixed",
    "q: the same, newest games": "q=dragon&sort=newest&playable=true",
    "q: a word of many notes": "q=sheep",
    "q: a word of most notes": "q=remix",
    "q: the same word, most played": "q=remix&sort=played",
    "q: a plural": "q=wolves",
    "q: one fortress": "q=cave+1443",
    "q: a word in none": "q=unicorn",
    "q: one letter in most": "q=e",
    "q: two letters in none": "q=qz",
    "q: two words that go together": "q=sheep+wolf",
    "q: two words that seldom do": "q=dragon+sheep",
    "q: those, most played": "q=dragon+sheep&sort=played",
    "q: two that never do": "q=sheep+penguin",
    "a tag": "tag=puzzle",
    "a tag, most liked": "tag=puzzle&sort=liked",
    "a tag in none": "tag=unicorn",
}


class Costs(NamedTuple):
    """Those that are compared with another checkout's."""

    first_visit_ms: float
    visit_ms: float
    mixed_rate: float
    mixed_failures: int


class PageRound(NamedTuple):
    rate: float
    share: float  # of an empty route's rate
    cpu_ms: float
    failed: int


class Bench:
    """A filled site, with someone signed in."""

    def __init__(self, filled: FilledSite, fortresses: int, seconds: int) -> None:
        self.site, self.fortresses, self.seconds = filled.site, fortresses, seconds
        self.token = sign_up(self.site, f"loader{self.site.pid}")
        with psycopg.connect(filled.database_url) as database:
            self.busiest = database.execute(_BUSIEST_FORTRESS).fetchall()[0][0]
            self._postgres = psutil.Process(database.info.backend_pid).parents()[0]

    def client(self) -> httpx.Client:
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.Client(base_url=self.site.url, headers=headers, trust_env=False, timeout=60)

    def cpu_ms(self) -> float:
        """The server's and PostgreSQL's, so far."""
        seconds = 0.0
        for root in (psutil.Process(self.site.pid), self._postgres):
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    seconds += sum(process.cpu_times()[:4])  # with its ended children's
        return 1000 * seconds


@contextmanager
def likes_going_on(bench: Bench) -> Iterator[None]:
    """Each changes what is measured: the newest fortresses, and the one whose page is read."""
    stop = Event()
    ids = [bench.busiest, *(id_of(bench.fortresses - age) for age in range(4))]

    def keep_liking() -> None:
        with bench.client() as client:
            for number in count():
                if stop.wait(max(0, start + number / _LIKES_A_SECOND - time.monotonic())):
                    return
                round_, place = divmod(number, len(ids))
                method = "DELETE" if round_ % 2 else "PUT"
                client.request(method, f"/api/v1/fortresses/{ids[place]}/like").raise_for_status()

    start = time.monotonic()
    with ThreadPoolExecutor(1) as thread:
        liking = thread.submit(keep_liking)
        try:
            yield
        finally:
            stop.set()
        liking.result()


def wrk(
    site: Site, path: str, *options: str, connections: int = 16, seconds: int
) -> tuple[float, int]:
    """Requests a second, and how many failed."""
    load = f"-t1 -c{connections} -d{seconds}s --timeout 30s".split()
    command = ["wrk", *load, "-H", "Accept-Encoding: gzip", site.url + path, *options]
    report = subprocess.check_output(command, text=True)
    failures = re.findall(r"(?:connect|read|write|timeout|responses:) (\d+)", report)
    return float(re.findall(r"Requests/sec:\s+(\S+)", report)[0]), sum(map(int, failures))


def compare_lists(database: str, small: Site, large: Site) -> None:
    print(f"\n| List, on {database} | Found | ms with a tenth | with all | Ratio |")
    print("|---|---:|---:|---:|---:|")
    with httpx.Client(trust_env=False) as client:
        for name, query in _LISTS.items():
            urls = [f"{site.url}/api/v1/fortresses?{query}" for site in (small, large)]
            rounds = [[timed(partial(client.get, url)) for url in urls] for _ in range(60)]
            few, many = (1000 * median(times) for times in zip(*rounds, strict=True))
            found = ", ".join(
                str(len(client.get(url).raise_for_status().json()["items"])) for url in urls
            )
            print(f"| {name} | {found} | {few:.1f} | {many:.1f} | {many / few:.1f} |")


def measure_pages(bench: Bench) -> None:
    pages = {
        "The front page": "/",
        "The whole gallery": _WHOLE_GALLERY,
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


def visit_ms(bench: Bench, visits: int) -> float:
    """The CPU time of the whole gallery and all that it names, for a browser with no cache."""
    before = bench.cpu_ms()
    for _ in range(visits):
        with bench.client() as client:
            page = client.get(_WHOLE_GALLERY).raise_for_status().text
            for address in _FETCHED_WITH_A_PAGE.findall(page):
                client.get(html.unescape(address)).raise_for_status()
    return (bench.cpu_ms() - before) / visits


def measure_costs(
    bench: Bench, saving: Callable[[], AbstractContextManager[None]] = nullcontext
) -> Costs:
    with bench.client() as client:
        client.get(f"{_WHOLE_GALLERY}&limit=1")  # so that its templates are compiled
    first, later = visit_ms(bench, 1), visit_ms(bench, _VISITS)
    body = json.dumps({"text": dumps(load_examples()["crates"])})
    script = str(Path(__file__).parent / "site/mixed.lua")
    mixed = "-s", script, "--", bench.token, body, str(bench.fortresses)
    with likes_going_on(bench), saving():
        rate, failed = wrk(bench.site, "/", *mixed, connections=200, seconds=6 * bench.seconds)
    return Costs(first, later, rate, failed)


def print_costs(columns: dict[str, Costs]) -> None:
    names = (
        "CPU ms of the first visit to the whole gallery, which draws its thumbnails",
        "CPU ms of each new visitor after that",
        "Mixed requests a second, at 200 connections",
        "Of those, failed in all",
    )
    print(f"\n| Figure | {' | '.join(columns)} |\n|---|{'---:|' * len(columns)}")
    for name, *figures in zip(names, *columns.values(), strict=True):
        print(f"| {name} | {' | '.join(f'{figure:,.0f}' for figure in figures)} |")


def measure_site(postgres: Server, options: argparse.Namespace) -> None:
    size, seconds, parts = options.fortresses, options.seconds, options.parts
    with filled_site(postgres, size) as filled:
        bench = Bench(filled, size, seconds)
        savers = Savers(filled, options.savers) if options.savers else None
        saving = savers.saving if savers else nullcontext
        if savers:
            print(f"A save of a draft takes {savers.cpu_ms_of_a_save(bench.cpu_ms):.1f} CPU ms.")
        if "pages" in parts:
            with saving():
                measure_pages(bench)
        if "visits" in parts:
            print_costs({"Here": measure_costs(bench, saving)})
            memory = psutil.Process(bench.site.pid).memory_info().rss
            print(f"\nAfter the mixed traffic the server has {memory // 2**20} MiB.")
        if "lists" in parts or "growth" in parts:
            with filled_site(postgres, size // 10) as small:
                if "lists" in parts:
                    compare_lists("PostgreSQL", small.site, filled.site)
                    with on_sqlite(small) as few, on_sqlite(filled) as many:
                        compare_lists("SQLite", few, many)
                if "growth" in parts:
                    growth.compare_figures(small.site, filled.site)
        if "growth" in parts:
            growth.compare_families(filled, size // 20)
        if "stalls" in parts:
            stalls.measure_stalls(filled.site, seconds)


def compare_visits(postgres: Server, options: argparse.Namespace) -> None:
    """Both serve one database, which the other checkout has filled."""
    sizes = options.fortresses, options.seconds
    with filled_site(postgres, options.fortresses, options.against) as filled:
        theirs = measure_costs(Bench(filled, *sizes))
        start = time.monotonic()
        with upgraded(filled) as here:
            print(f"\nUpgrading its database took {time.monotonic() - start:.0f} s.")
            saving = Savers(here, options.savers).saving if options.savers else nullcontext
            ours = measure_costs(Bench(here, *sizes), saving)
    print_costs({"The other checkout": theirs, "Here, on its database": ours})


def main() -> None:
    on_a_large_site = ["pages", "visits", "lists", "growth", "stalls"]
    parts = [*on_a_large_site, "export", "crowd"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--fortresses", type=int, default=100_000, help="10,000 or more")
    parser.add_argument("--seconds", type=int, default=5, help="for each rate")
    parser.add_argument(
        "--savers", type=int, default=0, help="people who save drafts during pages and visits"
    )
    parser.add_argument(
        "--against",
        type=lambda path: Path(path).resolve(),
        help="another checkout, after uv sync in it; the export is measured only against one",
    )
    options = parser.parse_args()
    with running_postgres(find_postgres() or sys.exit("This needs PostgreSQL.")) as postgres:
        if set(on_a_large_site) & set(options.parts):
            measure_site(postgres, options)
        if "visits" in options.parts and options.against:
            compare_visits(postgres, options)
        if "export" in options.parts and options.against:
            growth.compare_exports(postgres, options.against)
    if "crowd" in options.parts:
        crowd.measure_crowd()


if __name__ == "__main__":
    main()
