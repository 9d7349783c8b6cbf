"""Each limit, just under and just over, on a server that cannot take more memory than this."""

import json
import shutil
import sys

import httpx
import pytest

from scripts.local_site import Site
from tests.support.limits import ANT, LIMITS
from tests.support.requirements import missing
from tests.support.texts import ONE_CRATE, filled_map

pytestmark = pytest.mark.slow

MOST_BYTES = 768 * 2**20  # for each process
CROWD = ANT.replace("idle", "move") + filled_map("a", 52, 52)  # of 2,500
ENDLESS = ONE_CRATE.replace("win: all * on X", "inactive_limit: 1000000")
WAITING = ONE_CRATE.replace("win:", "inactive_limit: 1000000\nwin:")
RUN = {"seed": "1"}


def padded(size):
    body = json.dumps({"text": ONE_CRATE})
    return body + " " * (size - len(body))


def lesson(keys, runs=1):
    return {"text": ENDLESS, "glyph": "@", "replays": [{"seed": "1", "inputs": "L" * keys}] * runs}


def changed(count, barriers=1):
    return {
        "run": {**RUN, "changes": [{"step": 0, "habitat": {"barriers": [{}] * barriers}}] * count}
    }


def has_frames(count):
    return lambda last: len(last["frames"]) == count


def has_footage(count):
    return lambda last: len(last["result"]["frames"]) == count


def has_lesson(last):
    return last["result"]["fortress"]["entities"] != []


# The route, its limit, a request of any size, and what the answer's last line is at the limit.
CALLS = {
    "body": ("/compile", 4 * 2**20, padded, lambda last: last["fortress"]["name"] == "One Crate"),
    "ticks": ("/simulations", 10_000, lambda n: {"text": ENDLESS, "ticks": n}, has_frames(10_001)),
    "instances over all frames": (
        "/simulations",
        99,
        lambda n: {"text": CROWD, "ticks": n},
        has_frames(100),
    ),
    "keys": (
        "/solutions",
        20_000,
        lambda n: {"text": WAITING, "inputs": "L" * n},
        lambda last: last["keys"] == "RRRR",
    ),
    "keys in a lesson": ("/ideas/lessons", 5000, lesson, has_lesson),
    "replays": ("/ideas/lessons", 100, lambda n: lesson(1, n), has_lesson),
    "frames": (
        "/lab/creatures/frames",
        120,
        lambda n: {"run": RUN, "frames": n, "every": 100},
        has_footage(120),
    ),
    "steps": (
        "/lab/tag/frames",
        200_000,
        lambda n: {"run": {**RUN, "settings": {"prey": 2}}, "step": n},
        has_footage(1),
    ),
    "changes": ("/lab/creatures/frames", 100, changed, has_footage(1)),
    "barriers": ("/lab/creatures/frames", 6, lambda n: changed(1, n), has_footage(1)),
}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    capped = shutil.which("prlimit") or missing("prlimit", "the tests with memory capped")
    command = capped, f"--data={MOST_BYTES}", sys.executable, "-m", "fortress"
    # Or the cap would count a buffer for each of the machine's cores.
    settings = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}
    with (
        Site(tmp_path_factory.mktemp("site"), command=command, settings=settings) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=120) as client,
    ):
        yield client


def post(client, path, body):
    content = body if isinstance(body, str) else json.dumps(body)
    return client.post(
        f"/api/v1{path}", content=content, headers={"Content-Type": "application/json"}
    )


@pytest.mark.parametrize(("limit", "build"), LIMITS.values(), ids=LIMITS)
def test_a_fortress_at_a_limit_is_published_shown_and_run(client, limit, build):
    def text(size):
        built = build(size)
        return built if "INIT" in built else built + "\n" + filled_map(built[0], 3, 3)

    assert f"{limit:,}" in post(client, "/fortresses", {"text": text(limit + 1)}).json()["detail"]
    fortress_id = post(client, "/fortresses", {"text": text(limit)}).raise_for_status().json()["id"]
    for tail in ("", "/play", "/map.svg", "/preview.png"):
        client.get(f"/f/{fortress_id}{tail}").raise_for_status()
    assert post(client, "/simulations", {"text": text(limit), "ticks": 3}).json()["frames"]


@pytest.mark.parametrize(("path", "limit", "build", "is_whole"), CALLS.values(), ids=CALLS)
def test_a_call_at_a_limit_is_answered_and_one_past_it_refused(
    client, path, limit, build, is_whole
):
    assert post(client, path, build(limit + 1)).status_code in (413, 422)
    for _ in range(50):  # a long run of the lab comes in stretches
        answer = post(client, path, build(limit)).raise_for_status()
        last = json.loads(answer.text.splitlines()[-1])
        if not last.get("ask_again"):
            break
    assert is_whole(last)
