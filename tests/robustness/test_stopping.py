"""A real server, stopped or killed at a bad moment, leaves no process behind."""

import json
import signal
import socket

import httpx
import psutil
import pytest

from scripts.local_site import Site
from tests.support.games import SLOW_TICK, TOLL_ROAD
from tests.support.jobs import comes_true

pytestmark = pytest.mark.slow


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def send(site, body, length=None):
    """A connection that has asked for a simulation, and reads nothing."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", httpx.URL(site.url).port))
    head = "POST /api/v1/simulations HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {length or len(body)}\r\n\r\n{body}".encode())
    return connection


def test_neither_a_stalled_reader_nor_a_stalled_writer_keeps_a_closed_server_alive(tmp_path):
    crowded = TOLL_ROAD + "-- FORTRESS SCATTER --\nG: random 1 to 2\n"
    long_run = json.dumps({"text": crowded, "ticks": 10_000})
    with Site(tmp_path) as site, send(site, long_run) as reader, send(site, "{", 99):
        assert reader.recv(12) == b"HTTP/1.1 200"
        server = psutil.Process(site.pid)
        family = [server, *server.children(recursive=True)]
        server.terminate()
        assert comes_true(lambda: all(map(has_ended, family)))
        assert "timeout graceful shutdown exceeded" in site.log


def test_server_processes_and_a_busy_worker_end_with_a_parent_that_is_killed(tmp_path):
    slow_run = json.dumps({"text": SLOW_TICK, "ticks": 9})
    with Site(tmp_path, options=["--workers", "2"]) as site, send(site, slow_run):
        server = psutil.Process(site.pid)
        assert comes_true(lambda: any(child.children() for child in server.children()))
        family = server.children(recursive=True)
        owner = next(child for child in server.children() if child.children())
        owner.send_signal(signal.SIGKILL)
        server.send_signal(signal.SIGKILL)
        assert comes_true(lambda: all(map(has_ended, family)))
