import os
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import anyio
import httpx
import pytest
import uvicorn
from fastapi import FastAPI
from fastapi.testclient import TestClient

from fortress.compile_waits import NOTICE
from fortress.web.core.errors import SiteError
from fortress.web.core.http.problems import install_handlers
from fortress.web.core.jobs import streams, waits, workers
from fortress.web.core.jobs.workers import WorkerPool
from tests.support.jobs import compile_something, compile_until, endless


@pytest.fixture
def watch(monkeypatch):
    """Opens an endless stream from a real server, which has one worker and no queue."""
    monkeypatch.setattr(workers, "WorkerPool", lambda: WorkerPool(1, 0))
    app = FastAPI()
    install_handlers(app)

    @app.get("/api/endless")
    async def serve(streamer: streams.Streams):
        return await streamer.answer(endless)

    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/endless"
        yield lambda: httpx.stream("GET", url, trust_env=False, timeout=60)
        server.should_exit = True
        thread.join()


def first_line_once_free(watch):
    for _ in range(600):
        with watch() as answer:
            if answer.is_success:
                return next(answer.iter_lines())
        time.sleep(0.1)
    raise AssertionError("the worker was never freed")


def test_a_stream_fills_the_pool_until_its_visitor_leaves_and_its_worker_lives_on(watch):
    with ExitStack() as visitors:
        lines = visitors.enter_context(watch()).iter_lines()
        first = next(lines)
        refusal = visitors.enter_context(watch())
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
    assert first_line_once_free(watch) == first


def test_a_reader_that_stops_reading_loses_its_worker(watch, monkeypatch):
    monkeypatch.setattr(streams, "_PATIENCE_SECONDS", 0.2)
    with watch() as stalled:
        assert stalled.is_success
        assert first_line_once_free(watch).endswith(" 0")


def test_a_worker_that_died_is_replaced_and_a_failure_is_passed_on():
    async def use():
        pool = WorkerPool(processes=1)
        first = await pool.run(os.getpid)
        with pytest.raises(EOFError):
            await pool.run(os.kill, first, signal.SIGKILL)
        with pytest.raises(ValueError, match="invalid literal"):
            await pool.run(int, "x")
        assert await pool.run(os.getpid) != first
        pool.close()

    anyio.run(use)


def test_a_full_pool_turns_calls_away_and_recovers():
    async def crowd():
        pool = WorkerPool(processes=1, most_waiting=1)
        async with anyio.create_task_group() as calls:
            calls.start_soon(pool.run, time.sleep, 60)
            calls.start_soon(pool.run, time.sleep, 60)
            await anyio.wait_all_tasks_blocked()
            with pytest.raises(SiteError) as refusal:
                await pool.run(abs, -1)
            calls.cancel_scope.cancel()
        return refusal.value, await pool.run(abs, -1)

    refusal, later = anyio.run(crowd)
    assert (refusal.status, refusal.headers, later) == (503, {"Retry-After": "5"}, 1)


def test_only_an_answer_that_waited_for_compiling_says_so():
    app = FastAPI()
    app.add_middleware(waits.WaitHeader)

    @app.get("/{kind}")
    async def serve(kind: str, pool: workers.Workers):
        return await pool.run(compile_something if kind == "cold" else os.getpid)

    with TestClient(app) as client:
        cold, warm = client.get("/cold"), client.get("/warm")
    assert (cold.json(), cold.headers["Server-Timing"]) == (7, f'compile;desc="{NOTICE}"')
    assert "Server-Timing" not in warm.headers


def test_a_request_is_said_to_wait_only_while_it_is_held_up_by_compiling(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "WorkerPool", lambda: WorkerPool(1))
    app = FastAPI()
    app.add_middleware(waits.WaitHeader)
    app.include_router(waits.router)
    compiled, finished = tmp_path / "compiled", tmp_path / "finished"

    @app.get("/work")
    async def serve(pool: workers.Workers):
        return await pool.run(compile_until, compiled, finished)

    def status(name):
        return client.get(f"/waits/{name}").json()["compiling"]

    def comes_to(name, wanted):
        return any(status(name) is wanted or time.sleep(0.05) for _ in range(1200))

    with TestClient(app) as client, ThreadPoolExecutor() as visitors:
        try:
            for name in ("first", "queued"):
                visitors.submit(client.get, "/work", headers={"Wait-Id": name})
                assert comes_to(name, True)
            assert status("another") is None
            compiled.touch()
            assert comes_to("first", False)
            assert status("queued") is False
        finally:
            compiled.touch()
            finished.touch()
        assert comes_to("first", None)
