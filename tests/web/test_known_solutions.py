"""Answers that need no search, and the verdicts that come with the examples."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

import pytest

import fortress
from fortress.web.core.jobs.tickets import Job
from fortress.web.core.jobs.workers import Turns
from fortress.web.solutions import service
from fortress.web.solutions.bundled import bundled_verdicts
from scripts.example_verdicts import example_games, verdict_on
from tests.support.texts import ONE_CRATE

STALE = "run: uv run -m scripts.example_verdicts"


@pytest.fixture
def searches(monkeypatch):
    """The jobs that the pool has finished."""
    finished, finish = [], Job.finish
    monkeypatch.setattr(Job, "finish", lambda job, how: (finished.append(job), finish(job, how)))
    return finished


def wins(world, seed, keys, level=1):
    *_, last = fortress.run(world, seed, 100_000, inputs=keys, level=level)
    return last.status == "won"


def test_the_bundled_verdicts_are_of_todays_examples():
    bundled = {stem: (one.fingerprint, len(one.levels)) for stem, one in bundled_verdicts().items()}
    games = example_games().items()
    today = {stem: (service.fingerprint_of(game), game.level_count) for stem, game in games}
    assert bundled == today, STALE


@pytest.mark.slow
@pytest.mark.parametrize("stem", bundled_verdicts())
def test_the_bundled_verdicts_are_the_solvers(stem):
    """Every win is played. Of a game's long searches, only the first level's is made again."""
    game = fortress.example(stem)
    for level, solution in enumerate(bundled_verdicts()[stem].levels, start=1):
        assert wins(game, solution.seed, solution.keys, level), STALE
        if level == 1 or solution.states < 100_000:
            assert solution == verdict_on(game, level), STALE


@pytest.mark.both_databases
def test_an_example_needs_no_search_for_a_verdict_or_a_hint_on_its_way(client, searches):
    listed = client.get("/api/v1/fortresses").json()["items"]
    game = next(item["id"] for item in listed if item["name"] == "Cargo Bay")
    world = client.get(f"/api/v1/fortresses/{game}").json()["fortress"]
    levels, rng = bundled_verdicts()["cargo-bay"].levels, random.Random(1)
    assert levels[0].message in client.get(f"/f/{game}").text
    for level, known in enumerate(levels, start=1):
        verdict = client.get(f"/api/v1/fortresses/{game}/solution", params={"level": level})
        assert verdict.json() == asdict(known)
        played = known.keys[: rng.randrange(len(known.keys))]
        body = {"fortress": world, "seed": known.seed, "level": level, "inputs": played}
        hint = client.post("/api/v1/solutions", json=body | {"any_win": True})
        assert played + hint.json()["keys"] == known.keys
    assert searches == []


def test_the_rest_of_a_win_is_what_a_search_would_say_and_other_runs_are_searched(client, searches):
    def solve(text=ONE_CRATE, **run):
        return client.post("/api/v1/solutions", json={"text": text, **run}).json()

    keys = solve()["keys"]
    for moves in range(1, len(keys) + 1):
        searched = fortress.solve(fortress.parse(ONE_CRATE), inputs=keys[:moves])
        assert solve(inputs=keys[:moves]) == asdict(searched) | {"states": 0}
    assert len(searches) == 1
    solve(inputs="L")
    solve(seed="another")
    solve(ONE_CRATE.replace("#@.*..X#", "#@..*.X#"))
    assert len(searches) == 4


def test_only_a_caller_who_asks_for_any_win_may_get_a_longer_one(client, monkeypatch):
    async def in_a_crowd(_, work, job, key):
        found = work(job)
        return replace(found, keys=f".{found.keys}", shortest=False) if job.may_hurry else found

    def keys(**options):
        return client.post("/api/v1/solutions", json={"text": ONE_CRATE, **options}).json()["keys"]

    monkeypatch.setattr(Turns, "run", in_a_crowd)
    assert [keys(any_win=True), keys(), keys(any_win=True)] == [".RRRR", "RRRR", "RRRR"]


@pytest.mark.parametrize("seed", ["7", "__RANDOM__"])
def test_a_verdict_that_thirty_ask_for_is_searched_once(client, publish, searches, seed):
    game = publish(text=ONE_CRATE.replace("seed: 7", f"seed: {seed}"))["id"]
    with ThreadPoolExecutor(30) as people:
        answers = list(people.map(client.get, [f"/api/v1/fortresses/{game}/solution"] * 30))
    assert {answer.json()["keys"] for answer in answers} == {"RRRR"}
    assert len(searches) == 1


@pytest.mark.slow
def test_a_hint_that_is_kept_waiting_settles_for_any_win_but_still_proves_a_loss(monkeypatch):
    monkeypatch.setattr(service, "_is_kept_waiting", lambda _: True)
    game = fortress.example("castle-thief")
    hint = service.solve(service.plan(game)._replace(may_hurry=True))
    assert wins(game, hint.seed, hint.keys)
    assert (hint.shortest, hint.states < service.MOST_STATES / 10) == (False, True)
    stuck = fortress.parse(ONE_CRATE.replace("#@.*..X#", "#*@...X#"))
    assert service.solve(service.plan(stuck)._replace(may_hurry=True)).verdict == "unwinnable"
