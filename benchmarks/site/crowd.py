"""How long people wait for hints and ideas when a roomful of them ask at once."""

import json
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import zip_longest
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import httpx
import psutil

import fortress
from fortress.lab.settings import MOST_STEPS
from fortress.web.core.jobs.cores import usable_cores
from fortress.web.solutions.bundled import bundled_verdicts
from scripts.local_site import Site

PEOPLE = 30
Body = dict[str, Any]


class Answer(NamedTuple):
    seconds: float
    body: Body | None  # its last line, or None if it was refused


class Visitor:
    """A browser with a cookie of its own. All are at one address."""

    def __init__(self, site: Site) -> None:
        self.client = httpx.Client(base_url=site.url, trust_env=False, verify=False, timeout=300)
        self.client.get("/lab").raise_for_status()

    def ask(self, path: str, body: Body | None = None) -> Answer:
        start = time.perf_counter()
        answer = self.client.request("GET" if body is None else "POST", f"/api/v1{path}", json=body)
        last = json.loads(answer.text.splitlines()[-1])
        is_refused = answer.is_error or last.get("failure")
        return Answer(time.perf_counter() - start, None if is_refused else last)


def _hint(stem: str, level: int, rng: random.Random) -> Body:
    """From one wrong key off the known win, so that it needs a search of its own."""
    known = bundled_verdicts()[stem].levels[level - 1]
    keys = known.keys or ""
    moves = rng.randrange(len(keys) // 2)
    inputs = keys[:moves] + rng.choice([key for key in "UDLR" if key != keys[moves]])
    world = fortress.to_json(fortress.example(stem))
    run = {"seed": known.seed, "level": level, "inputs": inputs}
    return {"fortress": world, **run, "any_win": True}


def _different_hints(rng: random.Random) -> Iterator[Body]:
    """Every game's first level, then every second level, and so on."""
    games = bundled_verdicts()
    while True:
        for level, row in enumerate(zip_longest(*(one.levels for one in games.values())), start=1):
            yield from (
                _hint(stem, level, rng) for stem, has in zip(games, row, strict=True) if has
            )


def _press_at_once(room: list[Visitor], bystander: Visitor, rng: random.Random) -> None:
    questions = list(zip(room, _different_hints(rng), strict=False))
    with ThreadPoolExecutor(2 * len(room)) as hands:
        surprises = [hands.submit(one.ask, "/ideas/surprises", {}) for one in room]
        hints = [hands.submit(one.ask, "/solutions", hint) for one, hint in questions]
        time.sleep(1)
        aside = bystander.ask("/solutions", _hint("crates", 1, rng))
    print("| Call | Refused | Median seconds | Slowest |\n|---|---:|---:|---:|")
    for name, answers in (
        (f"{len(room)} surprises", [call.result() for call in surprises]),
        (f"{len(room)} hints", [call.result() for call in hints]),
        ("A bystander's hint on Crates", [aside]),
    ):
        refused = sum(answer.body is None for answer in answers)
        seconds = [answer.seconds for answer in answers]
        print(f"| {name} | {refused} | {median(seconds):.2f} | {max(seconds):.2f} |")
    verdicts = [(call.result().body or {}).get("verdict") for call in hints]
    print(f"Of the hints, {verdicts.count('gave_up')} gave up.")


def _skip_ahead(pair: list[Visitor], bystander: Visitor, rng: random.Random) -> None:
    with ExitStack() as skipping:
        for seed, visitor in enumerate(pair):
            body = {"run": {"seed": str(seed)}, "step": MOST_STEPS}
            skip = visitor.client.stream("POST", "/api/v1/lab/creatures/frames", json=body)
            skipping.enter_context(skip).raise_for_status()
        time.sleep(2)
        aside = bystander.ask("/solutions", _hint("crates", 1, rng))
    print(f"While two people skip ahead in the lab, a hint on Crates takes {aside.seconds:.2f} s.")


def _share_a_verdict(site: Site, room: list[Visitor]) -> None:
    def seconds_worked() -> float:
        return float(sum(one.cpu_times().user for one in psutil.Process(site.pid).children()))

    costs = []
    for limit, people in ((1001, room[:1]), (1002, room)):  # two games, with the same search
        world = fortress.to_json(fortress.example("castle-thief")) | {"inactive_limit": limit}
        path = f"/fortresses/{site.post('/fortresses', fortress=world)['id']}/solution"
        start = seconds_worked()
        with ThreadPoolExecutor(len(people)) as hands:
            list(hands.map(Visitor.ask, people, [path] * len(people)))
        costs.append(seconds_worked() - start)
    print(f"A verdict that {len(room)} ask for costs {costs[1] / costs[0]:.1f} times one person's.")


def _warm_up(room: list[Visitor], rng: random.Random) -> None:
    """So that every worker has started, and has compiled or loaded each part."""
    skip = {"run": {"seed": "warm"}, "step": 100}
    with ThreadPoolExecutor(len(room)) as hands:
        list(hands.map(lambda one: one.ask("/ideas/surprises", {}), room))
        list(hands.map(lambda one: one.ask("/solutions", _hint("until-dawn", 1, rng)), room))
    room[0].ask("/lab/creatures/frames", skip)


def measure_crowd() -> None:
    rng = random.Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), settings={"FORTRESS_RATE_LIMITS": "memory://"}) as site,
    ):
        bystander, *room = (Visitor(site) for _ in range(PEOPLE + 1))
        _warm_up(room[: 2 * usable_cores()], rng)
        _press_at_once(room, bystander, rng)
        _share_a_verdict(site, room)
        _skip_ahead(room[:2], bystander, rng)
