"""The pool, on real processes, and as callers meet it through a real server."""

import json
import os
import signal
import socket
import threading
from contextlib import ExitStack
from pathlib import Path

import anyio
import httpx
import pytest
import uvicorn
from anyio import to_thread
from fastapi import FastAPI

from fortress.compile_waits import NOTICE
from fortress.web.core.errors import SiteError
from fortress.web.core.http.problems import install_handlers
from fortress.web.core.jobs import pool as pools
from fortress.web.core.jobs import streams, waits, workers
from fortress.web.core.jobs.pool import WorkerPool
from fortress.web.core.jobs.shares import Claim
from fortress.web.core.jobs.tickets import Call
from tests.support import jobs
from tests.support.jobs import comes_true, spin

ADA, BEN = Claim("school", "ada"), Claim("school", "ben")
NOTICES = {"Wait-Notices": "1"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def pool():
    pool = WorkerPool(1, with_engine=False)
    yield pool
    pool.close()


@pytest.fixture
def mark(tmp_path):
    return tmp_path / "mark"


def process_in(mark):
    assert comes_true(lambda: mark.exists() and mark.read_text())
    return int(mark.read_text())


@pytest.mark.anyio
async def test_a_short_call_passes_endless_ones_which_stop_when_left(pool, tmp_path):
    marks = [tmp_path / name for name in "abc"]
    with ExitStack() as callers:
        for mark in marks:
            callers.enter_context(pool.ticket(Call(spin, (mark,)), ADA))
        (worker,) = set(map(process_in, marks))
        assert await jobs.run_in(pool, os.getpid) == worker
    assert comes_true(lambda: len(list(tmp_path.glob("*.stopped"))) == 3)
    assert await jobs.run_in(pool, os.getpid) == worker


@pytest.mark.anyio
async def test_equal_calls_run_once_and_outlast_the_first_caller(pool, mark, tmp_path):
    call = Call(spin, (mark, tmp_path / "end"))
    with ExitStack() as callers:
        with pool.ticket(call, ADA):
            tickets = [callers.enter_context(pool.ticket(call, BEN)) for _ in range(29)]
            worker = process_in(mark)
        (tmp_path / "end").touch()
        assert {await ticket.result() for ticket in tickets} == {worker}
    assert (process_in(mark), mark.with_suffix(".stopped").exists()) == (worker, False)


@pytest.mark.anyio
async def test_a_failure_is_passed_on_and_a_chore_loads_no_numba(pool):
    with pytest.raises(ValueError, match="invalid literal"):
        await jobs.run_in(pool, int, "x")
    assert not await jobs.run_in(pool, jobs.has_numba)


@pytest.mark.anyio
async def test_paused_work_has_bounded_memory(pool, monkeypatch):
    monkeypatch.setattr(pools, "MOST_PAUSED_BYTES", 70 << 20)
    with ExitStack() as callers:
        calls = [Call(jobs.hoard, (40, 2), key=f"hoard {number}") for number in range(6)]
        tickets = [callers.enter_context(pool.ticket(call, ADA)) for call in calls]
        assert max([await ticket.result() for ticket in tickets]) in (2, 3)


@pytest.mark.anyio
async def test_neither_a_person_nor_an_address_can_take_every_place(pool, mark):
    call = Call(spin, (mark,))

    def places_for(claims):
        for taken, claim in enumerate(claims):
            try:
                callers.enter_context(pool.ticket(call, claim))
            except SiteError as refusal:
                return taken, refusal.status, refusal.headers["Wait-Reason"]
        return None

    with ExitStack() as callers:
        assert places_for([ADA] * 999) == (pools.MOST_FOR_A_PERSON, 503, "busy")
        cookies = (Claim("script", str(number)) for number in range(999))
        assert places_for(cookies) == (pools.MOST_FOR_AN_ADDRESS, 503, "busy")
        assert places_for([BEN]) is None


@pytest.mark.anyio
async def test_a_killed_worker_fails_only_the_job_that_was_running(pool, mark, tmp_path):
    with pool.ticket(Call(spin, (mark, tmp_path / "end")), ADA) as paused:
        first = process_in(mark)
        with pytest.raises(SiteError, match="was stopped, perhaps for lack of memory"):
            await jobs.run_in(pool, os.kill, first, signal.SIGKILL)
        (tmp_path / "end").touch()
        assert await paused.result() != first


@pytest.mark.slow
@pytest.mark.anyio
async def test_a_sticky_call_goes_back_to_its_worker_however_busy(mark):
    pool = WorkerPool(2, with_engine=False)
    with pool.ticket(Call(spin, (mark,), sticky=True), ADA):
        home = await to_thread.run_sync(process_in, mark)
        for _ in range(5):
            with anyio.fail_after(60), pool.ticket(Call(os.getpid, (), sticky=True), ADA) as ticket:
                assert await ticket.result() == home
    pool.close()


@pytest.fixture(scope="module")
def visit():
    """Asks a real server, which has one worker."""
    app = FastAPI()
    app.add_middleware(waits.WaitNotices)
    install_handlers(app)

    @app.get("/api/{name}_stream")
    async def stream(name: str, mark: Path, streamer: streams.Streams):
        return await streamer.answer(getattr(jobs, f"{name}_stream"), mark)

    @app.get("/api/{name}")
    async def run(name: str, mark: Path, turns: workers.Workers, until: Path | None = None):
        return await turns.run(getattr(jobs, name), mark, until)

    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
    with pytest.MonkeyPatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as listener:
        patch.setattr(workers, "WorkerPool", lambda _: WorkerPool(1))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            yield lambda name, headers=None, **paths: client.stream(
                "GET", name, params={key: str(path) for key, path in paths.items()}, headers=headers
            )
        server.should_exit = True
        thread.join()


@pytest.mark.slow
def test_callers_hear_that_they_wait_for_others_and_their_calls_stop_as_they_go(visit, tmp_path):
    with (
        visit("spinning_stream", NOTICES, mark=tmp_path / "a") as stream,
        visit("spin", NOTICES, mark=tmp_path / "b") as plain,
    ):
        process_in(tmp_path / "b")
        readers = [plain.iter_lines(), stream.iter_lines()]
        assert all('{"waiting": "busy"}' in lines for lines in readers)
    assert comes_true(lambda: len(list(tmp_path.glob("*.stopped"))) == 2)


@pytest.mark.slow
def test_a_call_that_waits_for_compiling_says_so_and_then_answers(visit, mark, tmp_path):
    end = tmp_path / "end"
    with visit("compile_until", NOTICES, mark=mark, until=end) as answer:
        lines = map(json.loads, answer.iter_lines())
        assert answer.headers["Content-Type"] == waits.ENVELOPE
        assert {"waiting": "compiling"} in lines
        mark.touch()
        assert next(lines) == {"waiting": None}
        end.touch()
        assert list(lines) == [{"status": 200}, None]
    with visit("compile_until", mark=end, until=end) as answer:
        assert answer.headers["Server-Timing"] == f'compile;desc="{NOTICE}"'
    with visit("spin", mark=mark, until=end) as answer:
        assert "Server-Timing" not in answer.headers


@pytest.mark.slow
def test_a_stream_whose_worker_is_killed_ends_by_saying_so(visit, mark):
    with visit("stuck_stream", mark=mark) as answer:
        worker = process_in(mark)
        os.kill(worker, signal.SIGKILL)
        *_, last = answer.iter_lines()
    assert "was stopped, perhaps for lack of memory" in json.loads(last)["failure"]
