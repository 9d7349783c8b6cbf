import hashlib
import json
import random

import pytest

from fortress.lab import recording
from fortress.lab.creatures import Creatures
from fortress.lab.settings import MOST_STEPS, CreaturesSetup, TagSetup
from fortress.lab.tag import Tag
from fortress.web.lab.schemas import TagFramesRequest
from fortress.web.lab.service import record_tag
from fortress.work import finish

FAMINE = {"step": 130, "habitat": {"food": 5, "barriers": [{"facing": "z", "z": 9}]}}
RUNS = {Tag: TagSetup(seed="1"), Creatures: CreaturesSetup(seed="1", changes=[FAMINE])}


def record(kind, run, *steps, watch=1):
    return finish(recording.record(kind, run, range(*steps), watch))


@pytest.fixture(autouse=True)
def _no_checkpoints():
    recording._checkpoints.clear()


@pytest.mark.parametrize(("kind", "digest"), [(Tag, "77e0f7d2917c"), (Creatures, "f7d537b00b18")])
def test_a_link_of_version_1_gives_the_run_that_it_always_did(kind, digest):
    (last,) = record(kind, RUNS[kind], 30_000, 30_001).frames
    places = last.prey if kind is Tag else last.herd.places
    assert hashlib.sha256(json.dumps(places).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("kind", RUNS)
def test_a_frame_is_the_same_however_it_was_reached(kind):
    whole, rng = record(kind, RUNS[kind], 400), random.Random(1)
    for _ in range(30):
        start, every = rng.randrange(300), rng.randint(1, 30)
        assert record(kind, RUNS[kind], start, 400, every).frames == whole.frames[start::every]
    assert record(kind, RUNS[kind], 399, 400).charts == whole.charts


def test_a_change_rewrites_what_comes_after_it_and_nothing_before():
    plain = record(Creatures, CreaturesSetup(seed="1"), 200).frames
    changed = record(Creatures, RUNS[Creatures], 100, 200).frames
    assert changed[:30] == plain[100:130]
    assert (len(changed[31].food), changed[30].barriers) == (5, [[[12, 12, 8.2], [28, 28, 9.8]]])
    assert record(Creatures, CreaturesSetup(seed="1"), 199, 200).frames == plain[199:]


def test_a_checkpoint_spares_the_way_there():
    def reports():
        return len(list(recording.record(Tag, RUNS[Tag], range(5000, 5001), None)))

    assert (reports(), reports()) == (12, 2)


def test_a_call_that_runs_out_of_time_says_so_and_the_next_goes_on(monkeypatch):
    monkeypatch.setattr(recording, "MOST_CPU_SECONDS", 0)
    request = TagFramesRequest(run=RUNS[Tag], step=1200)
    ends = [json.loads([*record_tag(request)][-1]) for _ in range(3)]
    assert [(end["progress"], end.get("ask_again")) for end in ends] == [
        (0.42, True),
        (0.83, True),
        (1, None),
    ]
    assert ends[-1]["result"]["frames"][0]["step"] == 1200


def test_a_long_run_ends_at_its_limit_and_its_charts_stay_small():
    footage = record(
        Tag, TagSetup(seed="1", settings={"predators": 2, "prey": 2}), MOST_STEPS - 1, 10**6
    )
    assert [frame.step for frame in footage.frames] == [MOST_STEPS - 1, MOST_STEPS]
    assert 100 <= len(footage.charts[0].steps) <= 200
