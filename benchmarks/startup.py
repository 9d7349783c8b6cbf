"""How long a first answer takes: a command's, the server's, and a page's during compilation."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from fortress.examples import FOLDER
from scripts.local_site import Site

REPEATS = 7
EXAMPLE = FOLDER / "guard-dog.txt"


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_python(*arguments: str) -> float:
    command = [sys.executable, *arguments]
    return median(timed(lambda: subprocess.check_output(command)) for _ in range(REPEATS))


def time_first_page() -> float:
    """From no process and no database."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        with Site(Path(folder)) as site:
            site.get("/")
            return time.perf_counter() - start


def time_compilation() -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), settings={"NUMBA_CACHE_DIR": folder}) as site,
        ThreadPoolExecutor() as pool,
    ):
        idle = [timed(lambda: site.get("/")) for _ in range(200)][1:]
        text = EXAMPLE.read_text(encoding="utf-8")
        first_run = pool.submit(timed, lambda: site.post("/simulations", text=text, ticks=1))
        busy = []
        while not first_run.done():
            busy.append(timed(lambda: site.get("/")))
    return {
        "the first simulation, which compiles": first_run.result(),
        "the gallery when idle, median": median(idle),
        "the gallery during compilation, median": median(busy),
        "the gallery during compilation, slowest": max(busy),
    }


def main() -> None:
    rows = {
        "`import numba`, for scale": time_python("-c", "import numba"),
        "`fortress --help`": time_python("-m", "fortress", "--help"),
        "`fortress run` of an example": time_python("-m", "fortress", "run", str(EXAMPLE)),
        "`fortress serve` to its first page": median(time_first_page() for _ in range(REPEATS)),
        **time_compilation(),
    }
    print("| What | Seconds |\n|---|---:|")
    for what, seconds in rows.items():
        print(f"| {what} | {seconds:.3f} |")


if __name__ == "__main__":
    main()
