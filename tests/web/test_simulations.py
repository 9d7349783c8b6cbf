from dataclasses import asdict

import pytest

import fortress
from fortress.engine.inputs import Run
from fortress.web.core.http.problems import SiteError
from fortress.web.simulations import service
from tests.support.texts import ONE_CRATE, POND, filled_map


@pytest.fixture
def simulate(stateless):
    return lambda **body: stateless.post("/api/v1/simulations", json=body)


def test_the_frames_are_those_of_the_python_call(simulate):
    run = simulate(text=POND, seed="18446744073709551615", rules="classic", ticks=20).json()
    frames = fortress.run(fortress.parse(POND), 2**64 - 1, 20, rules="classic")
    assert run == {"seed": "18446744073709551615", "frames": list(map(asdict, frames))}


def test_keys_win_a_fortress_sent_as_json(simulate):
    run = simulate(fortress=asdict(fortress.parse(ONE_CRATE)), ticks=99, inputs="RRRR").json()
    assert (run["seed"], len(run["frames"]), run["frames"][-1]["status"]) == ("7", 5, "won")


def test_a_random_seed_is_reported(simulate):
    first = simulate(text=POND, ticks=9).json()
    assert simulate(text=POND, ticks=9, seed=first["seed"]).json() == first


@pytest.mark.parametrize(
    ("body", "mentions"),
    [
        ({"text": POND, "ticks": 10_001}, "10000"),
        ({"text": POND, "ticks": 1, "seed": "7" * 101}, "100"),
        ({"text": POND, "ticks": 1, "inputs": "RQ"}, 'key 2 is "Q"'),
        ({"text": "a\n-- NODES --\n0: idle", "ticks": 1}, "entity file"),
        ({"text": POND + "/" * 2**20, "ticks": 1}, "1 MiB"),
        (
            {"text": "a\n-- NODES --\n0: move\n" + filled_map("a", 64, 64), "ticks": 65},
            "250,000 instances over all its frames: ask for at most 64 ticks",
        ),
    ],
    ids=lambda value: "" if isinstance(value, dict) else value[:12],
)
def test_a_refusal_names_its_cause(simulate, body, mentions):
    answer = simulate(**body)
    assert answer.status_code == 422
    assert mentions in answer.json()["detail"]


@pytest.mark.slow
def test_a_run_that_grows_past_the_limit_is_told_how_far_it_can_go(simulate):
    text = "a\n-- NODES --\n0: clone\n" + filled_map(".", 64, 64).replace(".", "a", 1)
    detail = simulate(text=text, seed="1", ticks=1000).json()["detail"]
    ticks = int(detail.split()[-2])
    assert len(simulate(text=text, seed="1", ticks=ticks).json()["frames"]) == ticks + 1
    assert simulate(text=text, seed="1", ticks=ticks + 1).status_code == 422


def test_a_run_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(service, "MOST_CPU_SECONDS", -1)
    with pytest.raises(SiteError, match="seconds of processor time"):
        service.simulate(service.Job(fortress.parse(POND), Run("1"), 50, None))


def test_a_fortress_with_errors_is_refused_with_its_diagnostics(simulate):
    problem = simulate(text=POND.replace("chase", "chace"), ticks=1).json()
    assert [found["line"] for found in problem["diagnostics"]] == [4]
