"""A filled site under load: someone signed in, likes going on, and wrk."""

import re
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from threading import Event

import httpx
import psutil
import psycopg

from benchmarks.site.filling import FilledSite, id_of, sign_up
from scripts.local_site import Site

_LIKES_A_SECOND = 5
WHOLE_GALLERY = "/?sort=newest"
# The dearest kind of page: a remix, with scores, that borrows and lends.
_BUSIEST_FORTRESS = """
    SELECT id FROM fortresses ORDER BY (parent_serial IS NOT NULL)::int
        + (serial IN (SELECT fortress_serial FROM scores))::int
        + (serial IN (SELECT fortress_serial FROM credits))::int
        + (serial IN (SELECT source_serial FROM credits))::int DESC, serial DESC LIMIT 1
"""


class Bench:
    """A filled site, with someone signed in."""

    def __init__(self, filled: FilledSite, fortresses: int, seconds: int) -> None:
        self.site, self.fortresses, self.seconds = filled.site, fortresses, seconds
        self.token = sign_up(self.site, f"loader{self.site.pid}")
        with psycopg.connect(filled.database_url) as database:
            self.busiest = database.execute(_BUSIEST_FORTRESS).fetchall()[0][0]
            self._postgres = psutil.Process(database.info.backend_pid).parents()[0]

    def client(self) -> httpx.Client:
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.Client(base_url=self.site.url, headers=headers, trust_env=False, timeout=60)

    def cpu_ms(self) -> float:
        """The server's and PostgreSQL's, so far."""
        seconds = 0.0
        for root in (psutil.Process(self.site.pid), self._postgres):
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    seconds += sum(process.cpu_times()[:4])  # with its ended children's
        return 1000 * seconds


@contextmanager
def likes_going_on(bench: Bench) -> Iterator[None]:
    """Each changes what is measured: the newest fortresses, and the one whose page is read."""
    stop = Event()
    ids = [bench.busiest, *(id_of(bench.fortresses - age) for age in range(4))]

    def keep_liking() -> None:
        with bench.client() as client:
            for number in count():
                if stop.wait(max(0, start + number / _LIKES_A_SECOND - time.monotonic())):
                    return
                round_, place = divmod(number, len(ids))
                method = "DELETE" if round_ % 2 else "PUT"
                client.request(method, f"/api/v1/fortresses/{ids[place]}/like").raise_for_status()

    start = time.monotonic()
    with ThreadPoolExecutor(1) as thread:
        liking = thread.submit(keep_liking)
        try:
            yield
        finally:
            stop.set()
        liking.result()


def wrk(
    site: Site, path: str, *options: str, connections: int = 16, seconds: int
) -> tuple[float, int]:
    """Requests a second, and how many failed."""
    load = f"-t1 -c{connections} -d{seconds}s --timeout 30s".split()
    command = ["wrk", *load, "-H", "Accept-Encoding: gzip", site.url + path, *options]
    report = subprocess.check_output(command, text=True)
    failures = re.findall(r"(?:connect|read|write|timeout|responses:) (\d+)", report)
    return float(re.findall(r"Requests/sec:\s+(\S+)", report)[0]), sum(map(int, failures))
