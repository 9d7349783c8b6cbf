"""Run the tests. Those that need a program which is missing are skipped, but not in CI."""

import os
from argparse import ArgumentParser

from scripts.commands import npm_run, python, run_all

# A worker takes the next file as it comes free. They go in order, so the browser's come last.
_IN_PARALLEL = "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"
_CORES = os.cpu_count() or 1


def _pytest(markers: str, workers: int) -> list[str]:
    return python("pytest", f"-n={workers}", *_IN_PARALLEL, "-m", markers)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="run just the tests marked as slow")
    if parser.parse_args().slow:
        # These often wait for a server or a browser, so one more worker keeps the cores busy.
        run_all({"slow tests": _pytest("slow", _CORES + 1)})
    else:
        run_all({"Python and browser": _pytest("not slow", _CORES), "TypeScript": npm_run("test")})
