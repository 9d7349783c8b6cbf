"""A private PostgreSQL server, on a socket with no TCP port, for the tests and the benchmarks."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg


class Server:
    def __init__(self, programs: Path, folder: str) -> None:
        self.programs, self._folder = programs, folder
        self._numbers = itertools.count()
        self._user: dict[str, Any] = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "postgres", "postgres")
            self._user = {"user": "postgres", "group": "postgres", "extra_groups": []}
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "-N")

    def start(self) -> None:
        options = f"-k {self._folder} -c listen_addresses='' -c fsync=off"
        self._run("pg_ctl", "-w", "-l", f"{self._folder}/log", "-o", options, "start")

    def stop(self) -> None:
        self._run("pg_ctl", "-m", "fast", "stop")

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """As a paused machine is: its connections stay open, and nothing answers."""
        first = int(Path(self._folder, "data/postmaster.pid").read_text().split()[0])
        with psycopg.connect(host=self._folder, user="postgres", autocommit=True) as connection:
            others = [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]

        def tell_all(number: int) -> None:
            for pid in (first, *others):
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        tell_all(signal.SIGSTOP)
        try:
            yield
        finally:
            tell_all(signal.SIGCONT)

    def new_database(self, template: str = "template1") -> str:
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(host=self._folder, user="postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"postgresql://postgres@/{name}?host={self._folder}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), "-D", f"{self._folder}/data", *arguments]
        subprocess.run(
            command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._user
        )


def find_postgres() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    return Path(initdb).resolve().parent if initdb else None


@contextmanager
def running_postgres(programs: Path) -> Iterator[Server]:
    # Not pytest's folder, which the postgres user cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        server = Server(programs, folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
