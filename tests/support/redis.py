"""A real Redis server, on a private socket."""

import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.requirements import missing


class Redis:
    def __init__(self, folder):
        self._socket = Path(folder, "socket")
        self.url = f"redis+unix://{self._socket}"

    def start(self):
        program = shutil.which("redis-server") or missing("Redis", "the tests of shared limits")
        command = [program, "--port", "0", "--unixsocket", self._socket, "--save", ""]
        self._process = subprocess.Popen(
            command, cwd=self._socket.parent, stdout=subprocess.DEVNULL
        )
        while not self._socket.exists() and self._process.poll() is None:
            time.sleep(0.02)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    @contextmanager
    def stopped(self):
        self.stop()
        yield
        self.start()

    @contextmanager
    def suspended(self):
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)


@contextmanager
def redis_server():
    # Not pytest's folder, whose path may be too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        server = Redis(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
