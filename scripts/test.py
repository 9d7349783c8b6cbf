"""Run the tests. Those that need a program which is missing are skipped, but not in CI."""

from argparse import ArgumentParser

from scripts.commands import npm_run, python, run_all

# A worker takes the next file as it comes free. They go in order, so the browser's come last.
_IN_PARALLEL = "-n=logical", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"


def _pytest(markers: str) -> list[str]:
    return python("pytest", *_IN_PARALLEL, "-m", markers)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="run just the tests marked as slow")
    if parser.parse_args().slow:
        run_all({"slow tests": _pytest("slow")})
    else:
        run_all({"Python and browser": _pytest("not slow"), "TypeScript": npm_run("test")})
