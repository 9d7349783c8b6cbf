"""How good the design partner's ideas are on seeds that it never saw, and how long they take."""

import random
import tempfile
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import mean, median

import httpx

import fortress
from benchmarks import teachers
from benchmarks.judging import TRIED, audition, vitality
from benchmarks.startup import timed
from fortress import Fortress
from fortress.search.config import Config
from fortress.search.evolution.drawing import generator, small_genome
from fortress.search.evolution.space import Space
from fortress.search.partner.judging.roles import ends_in
from fortress.web.core.jobs.pool import MOST_FOR_A_PERSON
from scripts.local_site import Site

SEEDS = range(50)


def surprises() -> None:
    space = Space(Config(), once_per_target=False)
    drawn = [space.fortress(small_genome(space, generator(str(n))), "", "") for n in range(300)]
    print("| Worlds | Running | Nodes visited | Interacting | No warnings | All four |")
    print("|---|---:|---:|---:|---:|---:|")
    _print_vitality("surprises", (world for seed in SEEDS for world in fortress.surprise(seed)))
    corners = (fortress.surprise(s, busy=s % 2, many=s // 2 % 2) for s in SEEDS)
    _print_vitality("surprises, sliders at their ends", (w for six in corners for w in six))
    _print_vitality("random fortresses", drawn)


def _print_vitality(name: str, worlds: Iterable[Fortress]) -> None:
    runs = [run for world in worlds for run in vitality(world)]
    shares = [*map(mean, zip(*runs, strict=True)), mean(map(all, runs))]
    print(f"| {name} | {' | '.join(f'{share:.0%}' for share in shares)} |")


def suggestions() -> None:
    print(
        "| Example | Top suggestion | It adds | The median | Wipes out |\n|---|---|---:|---:|---|"
    )
    for world in map(fortress.example, TRIED):
        top = fortress.suggest_entities(world, 1)[0]
        adds, usual, wiped_out = audition(world, top.fortress)
        name = top.fortress.entity(top.glyph).name
        print(f"| {world.name} | {name} | {adds:.1f} | {usual:.1f} | {' '.join(wiped_out)} |")


def bouts() -> None:
    """For each pair in the examples in which one can end the other, both sides."""
    results = []
    for world in map(fortress.example, TRIED):
        pairs = sorted((a, b) for a, b in ends_in(world.entities) if a != b)
        matches = [*pairs, *dict.fromkeys((victim, None) for _, victim in pairs)]
        for glyph, quarry in matches:
            if world.entity(glyph).moves and not world.entity(glyph).playable:
                results.append(fortress.spar(world, glyph, 1, quarry=quarry))
    gains = [bout.after / bout.before for bout in results if bout.improved and bout.before]
    better = sum(bout.improved for bout in results)
    print(f"Sparring: {better} of {len(results)} improved, by a median {median(gains):.1f} times")


def lessons() -> None:
    print("| Player | Recovered | Agreement | Best single action | One node | Seconds |")
    print("|---|---:|---:|---:|---:|---:|")
    for name in ("timid", "late timid", "ambusher", "three_minded", "aimless", "shuffled timid"):
        style, rows = getattr(teachers, name.split()[-1]), []
        for seed in SEEDS:
            keys = list(teachers.keys_of(style, seed, late="late" in name))
            random.Random(seed).shuffle(keys if "shuffled" in name else [])
            start = time.perf_counter()
            lesson = fortress.teach(teachers.ARENA, "@", [(seed, "".join(keys))], seed)
            seconds = time.perf_counter() - start
            recovered = teachers.likeness(lesson.fortress, style) >= 0.95
            single = len(lesson.fortress.entity("@").nodes) == 1
            rows.append((recovered, lesson.agreement, lesson.single_agreement, single, seconds))
        found, agreement, best, singles, times = zip(*rows, strict=True)
        figures = (
            f"{median(agreement):.2f} | {median(best):.2f} | {sum(singles)} | {max(times):.2f}"
        )
        print(f"| {name} | {sum(found)} | {figures} |")
    taught = fortress.teach(teachers.ARENA, "@", [(0, teachers.keys_of(teachers.timid, 0))], 0)
    print(f"Set loose, it meets its quarry {teachers.zeal(taught.fortress):.0%} as often")


def served() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        site.stream("/ideas/surprises")
        waits = [timed(lambda: site.stream("/ideas/surprises")) for _ in range(20)]
        print(f"Six surprises: median {median(waits):.2f} s, slowest {max(waits):.2f} s")
        idle = _gallery_time(site)
        done, refusals = threading.Event(), threading.Semaphore(0)

        def crowd() -> None:
            while not done.is_set():
                with suppress(httpx.HTTPStatusError):
                    site.stream("/ideas/surprises")
                    continue
                refusals.release()
                done.wait(0.5)

        with ThreadPoolExecutor(people := MOST_FOR_A_PERSON + 4) as threads:
            for _ in range(people):
                threads.submit(crowd)
            refusals.acquire()
            full = _gallery_time(site)
            done.set()
        print(f"The gallery: {idle * 1000:.1f} ms idle, {full / idle:.2f} times that when full")


def _gallery_time(site: Site) -> float:
    with httpx.Client(base_url=site.url, trust_env=False) as visitor:
        return median(timed(lambda: visitor.get("/").raise_for_status()) for _ in range(500))


def main() -> None:
    fortress.teach(teachers.ARENA, "@", [(0, "RRR")])  # compiles, or loads what was compiled
    for part in (served, surprises, suggestions, bouts, lessons):
        part()
        print()


if __name__ == "__main__":
    main()
