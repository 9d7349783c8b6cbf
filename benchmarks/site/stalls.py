"""How long a bystander's page takes while others do slow work. `benchmarks.load` runs them all."""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Event
from typing import NamedTuple

import httpx
import psutil

from benchmarks.site.filling import filled_site, id_of, sign_up
from benchmarks.startup import timed
from scripts.local_postgres import find_postgres, running_postgres
from scripts.local_site import Site

_PAUSE_SECONDS = 0.05  # between the bystander's pages
_LARGE_BYTES = 400_000


class Stall(NamedTuple):
    callers: int
    path: str
    body: dict[str, object] | None = None  # which is posted


def _large_text() -> str:
    """A game of about 400 kB, nearly all rules, that one step to the right wins."""
    nodes = "".join(f"{node}: idle\n" for node in range(50))
    edges = "".join(f"{n % 50}-{10 + n // 50}: step {100_000 + n}\n" for n in range(500))
    entity = f"-- NODES --\n{nodes}-- EDGES --\n{edges}\n"
    cast = "".join(f"{chr(0x4E00 + n)}\n{entity}" for n in range(_LARGE_BYTES // len(entity)))
    heading = "-- FORTRESS --\nname: Large 0\nseed: 1\nwin: all @ on X\n\n"
    players = "@\n-- NODES --\n0: play_move\n\nX\n-- NODES --\n0: idle\n\n"
    return f"{heading}{players}{cast}-- INIT FORT --\n####\n#@X#\n####\n"


def measure_stalls(site: Site, seconds: float, words: Sequence[str] = ()) -> None:
    """With `words`, only those that have one in their names."""
    token = sign_up(site, "hoarder")
    with _client(site, token) as crowd, _client(site, sign_up(site, "bystander")) as bystander:
        stalls = _stalls(crowd)
        _watch(bystander, 0)  # so that its page is no longer cold
        columns = "Idle ms | Median ms | Ratio | 9 in 10 under | Done | Page process's CPU"
        print(f"\n| While these go on | {columns} |\n|---|---:|---:|---:|---:|---:|---:|")
        server = psutil.Process(site.pid)
        for name, stall in stalls.items():
            if words and not any(word in name for word in words):
                continue
            idle = median(_watch(bystander, 1))
            server.cpu_percent()  # which counts from here
            busy, done = _watch_during(stall, crowd, bystander, seconds)
            usual, slow = median(busy), quantiles(busy, n=10)[-1]
            figures = f"{idle:.1f} | {usual:.1f} | {usual / idle:.1f} | {slow:.1f} | {done}"
            print(f"| {stall.callers} {name} | {figures} | {server.cpu_percent():.0f}% |")


def _client(site: Site, token: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    return httpx.Client(base_url=site.url, headers=headers, trust_env=False, timeout=300)


def _stalls(client: httpx.Client) -> dict[str, Stall]:
    api = "/api/v1/fortresses"

    def publish(**body: object) -> str:
        return str(client.post(api, json=body).raise_for_status().json()["id"])

    text = _large_text()
    large = publish(text=text)
    between = publish(text=text, parent_id=large, listed=False)
    remix = publish(text=text.replace("step 100009", "step 7"), parent_id=between)
    return {
        "visits to /stats": Stall(30, "/stats"),
        "publishes of 400 kB": Stall(10, api, {"text": text, "listed": False}),
        "compiles": Stall(6, "/api/v1/compile", {"text": text}),
        "comparisons of a remix": Stall(6, f"{api}/{remix}/changes"),
        "pages of that remix": Stall(6, f"/f/{remix}"),
        "preview pictures": Stall(6, f"/f/{large}/preview.png"),
        "offline files": Stall(6, f"/f/{large}/offline.html"),
        "downloads as text": Stall(6, f"{api}/{large}/text"),
        "scores": Stall(6, f"{api}/{large}/scores", {"seed": "1", "inputs": "R"}),
        "downloads of one's data": Stall(3, "/api/v1/me/data"),
        "exports": Stall(3, "/api/v1/export"),
    }


def _watch(bystander: httpx.Client, seconds: float) -> list[float]:
    """The milliseconds of each visit to a fortress's page."""
    times: list[float] = []
    end = time.monotonic() + seconds
    while time.monotonic() < end or len(times) < 2:
        times.append(1000 * timed(lambda: bystander.get(f"/f/{id_of(1)}").raise_for_status()))
        time.sleep(_PAUSE_SECONDS)
    return times


def _watch_during(
    stall: Stall, crowd: httpx.Client, bystander: httpx.Client, seconds: float
) -> tuple[list[float], int]:
    """Each caller asks again as soon as it has its answer. Also returns how many they got."""
    over = Event()

    def keep_asking(caller: int) -> int:
        # Each has its own text, since equal calls would share their work.
        body = json.dumps(stall.body).replace("Large 0", f"Large {caller}") if stall.body else None
        done = 0
        while not over.is_set():
            with crowd.stream("POST" if body else "GET", stall.path, content=body) as answer:
                done += all(not over.is_set() for _ in answer.raise_for_status().iter_raw())
        return done

    with ThreadPoolExecutor(stall.callers) as callers:
        counts = callers.map(keep_asking, range(stall.callers))
        try:
            times = _watch(bystander, seconds)
        finally:
            over.set()
        return times, sum(counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the stalls with one in their names")
    parser.add_argument("--fortresses", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=5, help="for each stall")
    options = parser.parse_args()
    with (
        running_postgres(find_postgres() or sys.exit("This needs PostgreSQL.")) as postgres,
        filled_site(postgres, options.fortresses) as filled,
    ):
        measure_stalls(filled.site, options.seconds, options.words)


if __name__ == "__main__":
    main()
